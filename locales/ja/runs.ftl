## A run's board

run-step = ステップ { $step }/{ $last }
run-spread = 道のりを均等に{ $frames }コマに分けて表示します。
run-paused = 一時停止中。
run-stopped = ネズミを止めました。
run-erased = この自動探索は削除されたため、ネズミは止まりました。
run-interrupted-token = DiscordではBotがボードを編集できるのは15分間だけなので、一時停止しました。「{ button-resume }」で続けられます。
run-interrupted-shutdown = Botが終了するため、一時停止しました。復帰したら「{ button-resume }」を押してください。
run-interrupted-board-lost = ボードを編集できなかったため、一時停止しました。
run-interrupted-replaced = 新しい自動探索が始まったため、停止しました。
run-interrupted-crowded = 同時に走らせられるネズミは1人5匹までなので、一時停止しました。「{ button-resume }」で続けられます。

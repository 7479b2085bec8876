## What can't be done

board-expired = このボードは期限切れか、データが削除されています。`/maze` か `/solve` で新しく始めてください。
unknown-button = このBotの知らないボタンです。`/maze` か `/solve` で新しく始めてください。
unknown-command = そのコマンドはなくなりました。使えるコマンドは `/help` で確認できます。
too-many-commands = コマンドが多すぎます。10秒ほど待ってから、もう一度どうぞ。
press-repeated = 同じ操作が2回届きました。Botが二重に起動しているようです。
fault-storage = データベースが混雑・容量不足・停止のいずれかで保存できず、今の操作は無効になりました。ほかのデータは無事です。少し待ってから、もう一度どうぞ。
fault-busy = ほかの画像や迷路の処理で混み合っています。1分ほど待ってから、もう一度どうぞ。
fault-other = Bot側で問題が起きました。少し待ってから、もう一度どうぞ。

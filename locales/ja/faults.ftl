## When Discord does not take an answer

answer-refused = Botの返信がDiscordに拒否されました。返信の内容かファイル名が、このサーバーのAutoModに引っかかったのかもしれません。
answer-failed = Botの返信中にDiscordでエラーが起きました。返信が見当たらなければ、もう一度どうぞ。
answer-cut-short = 返信する前にBotが終了しました。復帰したら、もう一度どうぞ。
form-too-late = 時間がかかりすぎました。もう一度ボタンを押してください。

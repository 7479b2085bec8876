## Counts

step-count = { $steps }歩
shortest-count = { $shortest }歩
move-count = { $moves }手
day-count = { $days }日

## Moves

move-up = 上
move-down = 下
move-left = 左
move-right = 右
move-wait = 待つ
illegal-move = そちらには進めません
won = おめでとう！クリアです！
lost = 残念、ゲームオーバー
typed-how = u・d・l・r の文字で `rrrrdd` のように、または回数をつけて `4r 2d` のように入力してください。
typed-not-a-move = { $token } は使えない入力なので、動いていません。{ typed-how }
typed-too-many = 1,000手を超えているので、動いていません。何回かに分けて送ってください。
typed-nothing = 移動の入力がないので、動いていません。{ typed-how }

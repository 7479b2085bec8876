## Counts

step-count = { $steps } 步
shortest-count = { $shortest } 步
move-count = { $moves } 步
day-count = { $days } 天

## Moves

move-up = 上
move-down = 下
move-left = 左
move-right = 右
move-wait = 等待
illegal-move = 此路不通，再试一次
won = 恭喜！你赢了！
lost = 很遗憾，你输了
typed-how = 请输入字母 u、d、l、r，如 `rrrrdd`；也可以带上次数，如 `4r 2d`。
typed-not-a-move = 没有移动：{ $token } 不是有效的走法。{ typed-how }
typed-too-many = 没有移动：超过 1000 步了，请分几次发送。
typed-nothing = 没有移动：里面没有任何走法。{ typed-how }

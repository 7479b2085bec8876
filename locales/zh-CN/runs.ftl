## A run's board

run-step = 第 { $step }/{ $last } 步
run-spread = 全程平均分成 { $frames } 帧播放。
run-paused = 已暂停。
run-stopped = 小老鼠被叫停了。
run-erased = 这场演示已被删除，小老鼠停下了。
run-interrupted-token = 已暂停：Discord 只允许机器人在 15 分钟内编辑棋盘。点击“{ button-resume }”接着看。
run-interrupted-shutdown = 已暂停：机器人正在关闭，小老鼠停下了。等它恢复后再点“{ button-resume }”。
run-interrupted-board-lost = 已暂停：无法编辑这个棋盘。
run-interrupted-replaced = 已停止：这场演示已被新的一场取代。
run-interrupted-crowded = 已暂停：每人最多同时放出五只小老鼠。点击“{ button-resume }”接着看。

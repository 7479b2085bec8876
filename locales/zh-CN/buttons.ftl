## Buttons

button-stride = 步幅：{ $stride ->
        [dash] 冲刺
       *[step] 单步
    }
button-type = 输入
button-look = 外观
button-quit = 放弃
button-wait = 等待
button-undo = 撤销
button-restart = 重来
button-hint = 提示
button-next = 下一关
button-play-again = 再玩一次
button-watch = 看小老鼠走
button-keep-playing = 继续玩
button-play-here = 在这里玩
button-play-privately = 私下玩
button-watch-privately = 私下看
button-back = 后退
button-pause = 暂停
button-resume = 继续
button-step = 走一步
button-junction = 下个岔路口
button-skip = 跳过
button-replay = 重播
button-tremaux = 试试 Trémaux
button-play-this = 玩这个迷宫
button-use-guess = 就用这个
button-another-guess = 换一个
button-erase = 删除我的数据

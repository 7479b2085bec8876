## Who may do what

starter-named = 发起者（<@{ $id }>）
starter-forgotten = 发起者
denied-until-idle = 只有{ $starter }或有“管理消息”权限的人才能这么做，除非十分钟内没人走动。{ $instead }
denied-end-game =
    这会结束一局正在进行的游戏：{ $link }
    { denied-until-idle }
denied-spoil-game =
    这会剧透一局正在进行的游戏：{ $link }
    { denied-until-idle }
denied-spoil-fog =
    即使私下查看，也会剧透一局正在进行的迷雾游戏：{ $link }
    { denied-until-idle }
denied-control-run =
    这会打断别人的演示：{ $link }
    只有{ $starter }或有“管理消息”权限的人才能这么做，除非小老鼠已经停了十分钟。{ $instead }
denied-move-solo = 这个棋盘只有 <@{ $id }> 能走。{ $instead }
instead-button = 你可以另开一个自己的私人棋盘。
instead-wait = 等那局结束后再试吧。
resume-starter-only = 只有发起者或有“管理消息”权限的人才能继续这局游戏。
resume-moderator-only = 这局游戏是管理员结束的，只有拥有“管理消息”权限的人才能继续。
board-not-yours = 那是别人的私人棋盘。

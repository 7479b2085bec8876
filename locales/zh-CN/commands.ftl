## Commands, options and choices

command-maze = 开始一局迷宫，或找回正在玩的那局
command-puzzle = 智斗猫咪、推箱子、在冰上滑行，或挑战混合谜题
command-solve = 看小老鼠一步步走出迷宫
command-compare = 在同一个迷宫里对比所有算法
command-forget = 删除机器人保存的所有与你有关的数据
option-name = 迷宫的名称或代码，如 medium-cheese
option-size = 随机生成一个这种尺寸的新迷宫
option-file = 你的自制迷宫（文本文件或图片）
option-legend = 说明如何读取文件的图例，如：wall=1 start=2 exit=9,14
option-fog = 用迷雾遮住还没看到的地方
option-private = 仅自己可见
option-look = 棋盘的外观，会成为你的默认设置
option-solo = 大家都能看到棋盘，但只有你能走
option-generator = 生成新迷宫所用的算法
option-loops = 新迷宫有多少个环路
option-algorithm = 寻路的算法（默认为 right-hand）
option-speed = 走多快；选“暂停”会在起点等待
option-kind = 谜题类型
option-level = 新谜题的难度
option-puzzle-name = 谜题代码，如 cat-hard-brie
option-puzzle-file = 你自己的谜题：文本文件，用 C 表示猫、o 表示奶酪等
choice-size = { $size ->
        [small] 小型
        [large] 大型
        [huge] 巨型
       *[medium] 中型
    }（{ $width } × { $height }）
choice-look = { $look ->
        [words] 语句
        [emoji] 表情
        [picture] 图片
       *[text] 文字
    }
choice-speed = { $speed ->
        [fast] 快速
        [slow] 慢速
        [paused] 暂停
       *[normal] 正常
    }
choice-kind = { $kind ->
        [mix] 混合
        [cheese] 奶酪
        [ice] 滑冰
       *[cat] 躲猫
    }
choice-level = { $level ->
        [medium] 中等
        [hard] 困难
       *[easy] 简单
    }
choice-algorithm = { $name ->
        [right-hand] { $name }（右手法则）
        [left-hand] { $name }（左手法则）
        [tremaux] { $name }（粉笔记号法）
        [bfs] { $name }（广度优先搜索）
        [astar] { $name }（A* 搜索）
        [dfs] { $name }（深度优先搜索）
        [pledge] { $name }（转弯计数法）
        [dead-ends] { $name }（死胡同填充）
       *[other] { $name }
    }
choice-generator = { $name ->
        [backtracker] { $name }（递归回溯）
        [prim] { $name }（普里姆算法）
        [kruskal] { $name }（克鲁斯卡尔算法）
        [wilson] { $name }（威尔逊算法）
        [hunt-and-kill] { $name }（猎杀算法）
        [sidewinder] { $name }（响尾蛇算法）
        [binary-tree] { $name }（二叉树）
        [division] { $name }（递归分割）
        [growing-tree] { $name }（生长树）
       *[other] { $name }
    }

## A generated maze whose code is withheld

recipe-sized = { $size ->
        [small] 小型迷宫
        [large] 大型迷宫
        [huge] 巨型迷宫
       *[medium] 中型迷宫
    }
recipe-planned = { $width } × { $height } 格的迷宫

## Why a code, or a choice of size, generator and loops, gives no maze

code-unknown-generator = 没有叫 { $name } 的生成算法。请选择 { $generators }。
code-side-out-of-range = 宽和高必须在 { $least } 到 { $most } 格之间，{ $side } 不在这个范围内。
code-side-even = 宽和高必须是奇数，而 { $side } 是偶数。试试 { $less } 或 { $more }。
code-too-many-loops = { $width } × { $height } 格的迷宫最多容纳 { $most } 个环路，放不下 { $loops } 个。请减少环路，或换个更大的迷宫。
code-bad-loops = 环路数量必须是 0 到 { $most } 之间的整数。
code-bad-word = 代码要以连字符加 1 到 32 个字母（a–z）或数字结尾，如 { $example }。
code-needs-size = 生成算法的代码要写明宽和高的格数，如 { $example }；要十个环路就写 { $looped }。
code-bad-level = 关卡代码先写世界、再写关卡，都是 1 到 10，如 `journey-3-7`。

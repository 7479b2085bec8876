
## Making a puzzle

command-make = 制作自己的谜题
option-draft-name = 从谜题代码开始，如 cat-hard-brie
option-draft-size = 每边的格数，7 到 11
button-place = 放置
button-line = 画线
button-end-line = 结束画线
button-redo = 重做
button-text = 文本
button-new = 新建
button-harder = 加难
button-play-it = 试玩
button-edit = 编辑
button-edit-here = 在这里编辑
fixture-wall = 墙
fixture-floor = 地面
fixture-start = 起点
fixture-exit = 出口
draft-title = 你的草稿
draft-menu = 要放置什么
draft-cursor = { $mark } 下是 { $under } · { $place }
draft-under-cursor = 光标下：{ $name }。
alt-piece-cursor = 光标在{ $place }。
draft-retired = 你的草稿在另一条私密消息中继续。
draft-gone = 这份草稿已过期或已被清除。用 `/make` 重新开始。

## A draft's verdict, and its line of news. Each should fit one line of a phone.

verdict-par = 标准 { $par } 步
verdict-idle = { $names }{ $count ->
        [1] 不起作用
       *[other] 都不起作用
    }
verdict-pending = 正在计算标准步数…
verdict-no-start = 没有起点
verdict-no-exit = 没有出口
verdict-no-way-out = 无路可出
verdict-walled-off = { $name }被墙隔开，无路可出
verdict-door-without-key = 有门却没有钥匙
verdict-hole-without-twin = 有个鼠洞没有配对
verdict-too-intricate = 太复杂了，请拿掉一些机关
verdict-daily = 太像今天的每日挑战，暂不给出步数
draft-tip-first = 移动光标，在菜单中选择，再按**{ button-place }**。
draft-tip-line = **{ button-line }**会在光标每走一步时放置。
draft-tip-drawing = 正在画线：每按一次箭头放一格。
draft-edge = 已经到边了。
draft-limit = { $name }最多只能有 { $most } 个。
draft-nothing-to-undo = 没有可撤销的改动。
draft-nothing-to-redo = 没有可重做的改动。
draft-replaced = 按**{ button-undo }**可找回之前的草稿。
draft-caught-up = 这个面板已更新，请再按一次。
draft-needs-par = 草稿要有标准步数才行。
harder-done = 原为 { $par } 步。按**{ button-undo }**可还原。
harder-none = 只改几格没找到更难的。
harder-overtaken = 草稿已变动，请再按**{ button-harder }**。

## A draft's form. Its label holds 45 characters, and a description 100.

draft-form-label = 格子
draft-form-description = 每行一排，用这些字母或面板上的表情符号。
draft-form-slip = 这是你刚才的文本。要放弃它，请清空后提交。
slip-is-kept = ⚠️ { $problem }按**{ button-text }**可继续修改。
slip-empty = 文本里没有格子，未作改动。
slip-stranger = 第 { $row } 行的 { $mark } 无法识别。
slip-uneven = 第 { $row } 行有 { $length } 格，应为 { $width } 格。

## How a maze file was read

read-as = 已读取为 { $width } × { $height }，墙是 { $walls }；起点在{ $start }；{ $ending }。
read-tile = 第 { $row } 行第 { $column } 列
read-no-exit = 没有出口
read-exits = { $count ->
        [1] 出口在{ $tile }
       *[other] 有 { $count } 个出口，第一个在{ $tile }
    }
read-unreachable = { $count ->
        [1] { $exits }，但走不到
       *[other] { $exits }，但都走不到
    }
read-route = { $exits }；最短路线 { step-count }
read-par = { $exits }；标准步数 { move-count }

## Parts of the refusals below

reading-place = 第 { $line } 行第 { $column } 列
reading-space = 空格
reading-more = 另外 { $count } 种
reading-symbol-at = { $place }的 { $symbol }
reading-with-guess = { $cause }也可以提供图例，{ $legend } 或许合适。

## A file that is not a maze's text

reading-too-big = 这个文件有 { $size } KiB，而迷宫文件最大 { $most } KiB。请换个小一点的。
reading-file-rich-text = 这是富文本（RTF），请存为纯文本：在“文本编辑”中选择“格式”，再选“制作纯文本”。
reading-file-pdf = 这是 PDF。请把迷宫复制到文本编辑器里，再存为纯文本。
reading-file-picture = 这是图片。请用字符打出迷宫：`#` 是墙，`S` 是起点，`E` 是出口，再存为纯文本。
reading-file-word = 这是 Word 文档。请存为纯文本（.txt）。
reading-file-workbook = 这是 Excel 工作簿。请存为纯文本（.csv）。
reading-file-office = 这是 Word 等办公文档，或是 ZIP 压缩包。请把迷宫存为纯文本（.txt 或 .csv）。
reading-not-utf8 = 这不是 UTF-8 文本，问题在{ $place }。请把迷宫存为 UTF-8 编码的纯文本。
reading-invisible = { $place }有一个不可见字符 { $symbol }，请删掉它。
reading-no-grid = 里面没有网格。请画一个：`#` 是墙，`S` 是起点，`E` 是出口。
reading-words = 第 { $line } 行本该是迷宫的一排，却是文字。请只发送网格，标题最多一行。
reading-not-a-maze = 这看起来不像迷宫：里面有 { $count } 种不同的符号，比如{ $culprit }。请只发送网格：`#` 是墙，空格或 `.` 是地面，`S` 是起点，`E` 是出口。

## The shape of the grid

reading-too-wide = 第 { $line } 行超过了 { $most } 格的上限。请换个窄一点的迷宫，每行只写一排。
reading-too-tall = 超过了 { $most } 行的上限。请换个小一点的迷宫，文件里不要放其他内容。
reading-too-small = 迷宫至少要有两行两列。请每行画一排：`#` 是墙，`S` 是起点，`E` 是出口。
reading-tab = { $place }有一个制表符，无法确定它代表几格。请换成空格。
reading-not-a-tile = { $place }的 { $text } 不是一个格子。每格请只写一个符号，比如用 `#` 表示墙，用 `.` 表示地面。
reading-wrong-size = 第 { $line } 行写的尺寸是 { $first } × { $second }，但网格实际是 { $width } × { $height }。请改正或删掉尺寸。
reading-coordinates = 从第 { $line } 行起的数字像是坐标，但不同文件的行列顺序并不统一。请删掉它们，改用 `S` 标出起点、`E` 标出出口。
reading-uneven = 第 { $line } 行有 { $length } 格，但第 { $model } 行有 { $usual } 格。请让每行一样长。
reading-uneven-drawing = 第 { $line } 行有 { $length } 个字符，但第 { $model } 行有 { $usual } 个，墙对不齐。请让每行一样长。
reading-blank-line = 网格中间的第 { $line } 行是空行。请删掉它，每个文件只放一个迷宫；如果那是通道，请用 `.` 画地面。
reading-lost-indent = 第 { $line } 行比其他各行都靠左，像是丢了缩进。请把各行对齐，或用 `.` 画地面。
reading-indent-or-corridor = 从第 { $line } 行起，每行都以空白开头，分不清是缩进还是通道。请去掉缩进，或用 `.` 画地面。
reading-collapsed-message = 第 { $line } 行比其他行短，而且全文没有连续的空格，可能是粘贴时空格被合并了。请用文件或代码块发送迷宫，或用 `.` 画地面。
reading-collapsed-file = 第 { $line } 行比其他行短，而且全文没有连续的空格，可能是粘贴时空格被合并了。请补回缺少的空格，或用 `.` 画地面。

## Wall and floor

reading-foreign = 不清楚{ $culprit } 是什么意思：除了标记，迷宫里还有 { $symbols }。墙和地面请各用一种符号，起点用 `S`，出口用 `E`。
reading-only-marks = 迷宫的墙和地面各需要一种符号，但这里除了标记什么都没有。请用 `#` 画墙，用 `.` 画地面。
reading-one-symbol = 迷宫的墙和地面各需要一种符号，但这里除了标记只有 { $symbol }。请用 `#` 画墙，用 `.` 画地面。
reading-which-wall = 从边框看不出 { $symbols } 中哪个是墙。请用 `#` 画墙，用 `.` 画地面。

## The start and the exit

reading-two-starts = 起点不止一个：{ $first } 和{ $second }。请只留一个。
reading-two-exits = { $first } 和{ $second } 都可能表示出口。所有出口请用同一个字母，且不要把它用在别处。
reading-a-without-b = 只有出口是 `B` 时，{ $mark } 才算起点。请用 `S` 标出起点、`E` 标出出口。
reading-unmarked-start = 没有标出起点，而且{ $gaps }。请用 `S` 标出起点。
reading-unmarked-exit = 没有标出出口，而且{ $gaps }。请用 `E` 标出出口。
reading-unmarked-both = 起点和出口都没有标出，而且{ $gaps }。请用 `S` 标出起点、`E` 标出出口。
reading-no-gap = 边框上没有缺口
reading-wide-door = { $place }的缺口可能只是一扇宽门
reading-gaps = { $count ->
        [1] 边框上只有一个缺口，在{ $place }
       *[other] 边框上有 { $count } 个缺口，第一个在{ $place }
    }

## A legend

legend-example = 图例的写法如 `wall=1 start=2 exit=9,14`。
legend-too-long = 图例太长了。{ legend-example }
legend-unknown-key = 图例里不能写 { $entry }。{ legend-example }
legend-key-twice = 图例里 `{ $key }` 出现了两次，请只写一次。
legend-bad-end = 图例中的 { $entry } 需要一个符号，或从 1 数起的行号和列号。{ legend-example }
legend-bad-lines = 图例中的 { $entry } 需要迷宫首行和末行的行号，从 1 数起，如 `lines=2-10`。
legend-past-end = 图例说迷宫从第 { $line } 行开始，但文件没有那么多行。请填写迷宫所在的行。
legend-absent-wall = 图例中的墙是 { $walls }，但迷宫里只有 { $symbols }。请按文件里的写法填写墙的符号。
legend-absent-start = 图例中的起点是 { $symbol }，但迷宫里没有它。请填写迷宫里有的符号（区分大小写），或行号和列号。
legend-absent-exit = 图例中的出口是 { $symbol }，但迷宫里没有它。请填写迷宫里有的符号（区分大小写），或行号和列号。
legend-outside-start = 图例中的起点 { $position } 超出了迷宫的 { $height } 行 { $width } 列。请先写行再写列，从 1 数起。
legend-outside-exit = 图例中的出口 { $position } 超出了迷宫的 { $height } 行 { $width } 列。请先写行再写列，从 1 数起。
legend-on-wall = 图例把起点或出口放在了{ $place }的墙上。请指定一格地面，先写行再写列，从 1 数起。
legend-same-tile = 起点和出口是同一格，都在{ $place }。请在图例中指定两个不同的格子。
reading-no-walls = CSV 文件不保存颜色，所以这张表里没有墙。请在每个是墙的单元格里填上 `x`，再重新保存。
reading-hidden-wall = { $mark } 占了下划线的位置，看不出它下面有没有墙，而这会改变路线。请把房间画宽一些，或在边界上留缺口作为起点和出口。
legend-bad-under = 图例中的 { $entry } 需要 `start`、`exit`、`both` 或 `none`，表示哪一端的下面有墙。
legend-bad-part = 图例中的 { $entry } 需要一个符号，例如 `cat=M`。
legend-absent-part = 图例里有 { $entry }，但迷宫中没有这个符号。请填写迷宫里有的符号，大小写也要一致。

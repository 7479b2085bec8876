
## 迷宫图片

picture-read = 图片是这样读取的：蓝色是墙，绿点是起点，红方块是出口。
picture-unclear-ends = 图片中看不出唯一的起点和出口，所以这是猜测。
picture-unclear-walls = 图片中有些墙不清楚，而路线取决于它们。
picture-no-route = 图片中没有连接起点和出口的路线，可能读错了。
picture-in-doubt = { $cause }`check --guesses` 会列出各种读法。最可能的一种，图例是 { $legend }。
picture-no-maze = 这张图片里读不出迷宫。图片须是从正上方看到的方格迷宫，由线条或方块构成；圆形、六边形或斜着拍的都不行。
picture-too-big = 图片最大为 { $most } MB。请发送小一些的副本或截图。
picture-too-many-pixels = 这张图片是 { $width } × { $height } 像素，而上限是 { $most } 百万像素。请发送小一些的副本或截图。
picture-too-many-tiles = 图片中的迷宫是 { $width } × { $height } 格，而每边最多 { $most } 格。
picture-damaged = 这张图片已损坏或不完整。请重新保存后再发送。
reading-file-other-picture = 无法读取这种图片。请存为 PNG、JPEG、WebP 或 GIF。
picture-no-pieces = 图片只能读出墙、起点和出口，读不出这种谜题的棋子。请用文本发送谜题。
picture-legend = 图片的图例只接受 `start` 和 `exit`，各写行和列：`start=2,1 exit=20,21`。
picture-end-on-wall = 图片中的 { $position } 是墙。请先写行再写列，从 1 数起，墙也要数。
picture-same-tile = 图例把起点和出口放在了同一格。
picture-not-attached = 这里无法附上画有路线的图片。小老鼠仍然可以带路。
read-picture-as = 已从图片读取为 { $width } × { $height }；起点在{ $start }；{ $ending }。
alt-picture-reading = 这张图片的墙描成了蓝色，起点是绿点，出口是红方块。
alt-picture-route = 这张图片上用红色画出了从绿点到红方块的最短路线（如果有）。
help-solve-this-maze = - **{ $name }**（同一菜单）：让小老鼠来走，或在图片上画出路线

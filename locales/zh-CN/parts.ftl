
## Why the rat made a move, and why parts don't make a puzzle

reason-line-goes = 它向{ $way }走。
reason-exit-barred-by-cheese = 它向{ $way }走到出口，但出口还没打开。
reason-doors-open = 它向{ $way }走，拿到钥匙。所有的门都开了。
reason-crate-pushed = 它把箱子向{ $way }推。
reason-crate-trapped = 它把箱子向{ $way }推进陷阱，两者都消失了。
reason-cat-trapped = 它向{ $way }走，把猫引进了陷阱。
reason-hole-used = 它向{ $way }钻进鼠洞，从配对的洞里出来。
puzzle-stray = 这里有 { $letter }，但它不能出现在这类谜题里。请去掉它，或改选“混合”类型。
puzzle-too-many = 一道谜题最多只能有 { $most } 个 { $letter }。这里有 { $count } 个。
puzzle-door-without-key = 有门（{ $door }）却没有钥匙。请用 { $key } 加上一把。
puzzle-hole-without-twin = 鼠洞必须成对，所以 { $letter } 要正好出现两次。这里有 { $count } 个。
puzzle-unsolvable-mix = 这道谜题无解：怎么走都出不去。
puzzle-too-intricate = 这道谜题太复杂，算不出来。请减少一些机关或地面。
puzzle-unknown-letter = { $letter } 不是墙、地面、起点、出口或机关。
puzzle-uneven-row = 第 { $row } 行和第一行的长度不同。
puzzle-count-start = 谜题必须正好有一个起点，用 `S` 标出。这里有 { $count } 个。
hint-too-intricate = 走法太多，给不出提示。
recipe-puzzle-mix = { choice-level }难度的混合谜题
reason-line-waits-for = 它原地等待。{ $news }

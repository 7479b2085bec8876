
## Why the rat made a move, and why parts don't make a puzzle

reason-line-goes = { $way }へ進みます。
reason-exit-barred-by-cheese = { $way }へ進んで出口に乗りますが、まだ閉まっています。
reason-doors-open = { $way }へ進み、カギを取ります。ドアがすべて開きます。
reason-crate-pushed = 木箱を{ $way }へ押します。
reason-crate-trapped = 木箱を{ $way }へ押してワナに落とします。どちらも消えます。
reason-cat-trapped = { $way }へ進み、ネコをワナに誘いこみます。
reason-hole-used = { $way }へ進んで穴に入り、対になる穴から出ます。
puzzle-stray = { $letter } はこの種類のパズルには置けません。取り除くか、種類をミックスにしてください。
puzzle-too-many = { $letter } は{ $most }個までしか置けません。今は{ $count }個です。
puzzle-door-without-key = ドア（{ $door }）がありますが、カギがありません。{ $key } を置いてください。
puzzle-hole-without-twin = 穴は2つで1組なので、{ $letter } はちょうど2個必要です。今は{ $count }個です。
puzzle-unsolvable-mix = このパズルは解けません。出口へ行く手順がありません。
puzzle-too-intricate = このパズルは複雑すぎて計算できません。しかけか床を減らしてください。
puzzle-unknown-letter = { $letter } は壁、床、スタート、出口、しかけのどれでもありません。
puzzle-uneven-row = { $row }行目の長さが1行目と違います。
puzzle-count-start = パズルにはスタート（`S`）がちょうど1つ必要です。今は{ $count }個です。
hint-too-intricate = 手が多すぎて、ヒントを出せません。
recipe-puzzle-mix = ミックス・{ choice-level }
reason-line-waits-for = その場で待ちます。{ $news }

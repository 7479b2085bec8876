## How a maze file was read

read-as = { $width } × { $height }、壁は { $walls } として読み込みました。スタートは{ $start }、{ $ending }。
read-tile = { $row }行{ $column }列
read-no-exit = 出口はありません
read-exits = { $count ->
        [1] 出口は{ $tile }
       *[other] 出口は{ $count }か所（1つ目は{ $tile }）
    }
read-unreachable = { $count ->
        [1] { $exits }ですが、たどり着けません
       *[other] { $exits }ですが、どれにもたどり着けません
    }
read-route = { $exits }、最短ルートは{ step-count }です
read-par = { $exits }、パーは{ move-count }です

## Parts of the refusals below

reading-place = { $line }行目の{ $column }列目
reading-space = スペース
reading-more = ほか{ $count }種類
reading-symbol-at = { $place }の { $symbol }
reading-with-guess = { $cause }凡例を指定する方法もあります。{ $legend } が合うかもしれません。

## A file that is not a maze's text

reading-too-big = このファイルは { $size } KiB あります。迷路のファイルは { $most } KiB までなので、小さいものを使ってください。
reading-file-rich-text = これはリッチテキスト（RTF）です。プレーンテキストで保存してください。テキストエディットなら「フォーマット」から「標準テキストにする」を選びます。
reading-file-pdf = これはPDFです。迷路をテキストエディタにコピーして、プレーンテキストで保存してください。
reading-file-picture = これは画像です。壁を `#`、スタートを `S`、出口を `E` として文字で入力し、プレーンテキストで保存してください。
reading-file-word = これはWord文書です。プレーンテキスト（.txt）で保存してください。
reading-file-workbook = これはExcelブックです。プレーンテキスト（.csv）で保存してください。
reading-file-office = これはWordなどのオフィス文書か、ZIPファイルです。迷路をプレーンテキスト（.txt か .csv）で保存してください。
reading-not-utf8 = UTF-8のテキストではありません（{ $place }）。迷路をUTF-8のプレーンテキストで保存してください。
reading-invisible = { $place }に見えない文字 { $symbol } があります。削除してください。
reading-no-grid = マス目が見つかりません。壁を `#`、スタートを `S`、出口を `E` として描いてください。
reading-words = { $line }行目に、迷路ではなく文章があります。マス目だけを送ってください。タイトルは1行までならOKです。
reading-not-a-maze = 迷路ではないようです。{ $culprit } など、記号が{ $count }種類もあります。壁は `#`、床はスペースか `.`、スタートは `S`、出口は `E` にして、マス目だけを送ってください。

## The shape of the grid

reading-too-wide = { $line }行目が上限の{ $most }マスを超えています。迷路の幅をせまくして、1行に1段ずつ書いてください。
reading-too-tall = 上限の{ $most }行を超えています。迷路を小さくして、ファイルにはほかに何も書かないでください。
reading-too-small = 迷路には2行2列以上が必要です。壁を `#`、スタートを `S`、出口を `E` として、1行に1段ずつ描いてください。
reading-tab = { $place }にタブがあり、何マス分かわかりません。スペースに置き換えてください。
reading-not-a-tile = { $place }の { $text } はマスとして読めません。壁は `#`、床は `.` のように、1マスを記号1つで書いてください。
reading-wrong-size = { $line }行目のサイズは { $first } × { $second } ですが、マス目は { $width } × { $height } です。サイズを直すか、削除してください。
reading-coordinates = { $line }行目からの数字は座標のようですが、縦横の順番はファイルによって違います。数字を削除して、スタートを `S`、出口を `E` で示してください。
reading-uneven = { $line }行目は{ $length }マスですが、{ $model }行目は{ $usual }マスです。すべての行を同じ長さにしてください。
reading-uneven-drawing = { $line }行目は{ $length }文字ですが、{ $model }行目は{ $usual }文字なので、壁がそろいません。すべての行を同じ長さにしてください。
reading-blank-line = マス目の途中の{ $line }行目が空行です。削除して、迷路は1ファイルに1つにしてください。通路のつもりなら、床を `.` で描いてください。
reading-lost-indent = { $line }行目だけがほかの行より左から始まっていて、字下げが消えたようです。行頭をそろえるか、床を `.` で描いてください。
reading-indent-or-corridor = { $line }行目以降がすべて空白で始まっていて、字下げか通路かわかりません。字下げをなくすか、床を `.` で描いてください。
reading-collapsed-message = { $line }行目がほかの行より短く、連続したスペースもないので、貼り付けでスペースが詰まったのかもしれません。ファイルかコードブロックで送るか、床を `.` で描いてください。
reading-collapsed-file = { $line }行目がほかの行より短く、連続したスペースもないので、貼り付けでスペースが詰まったのかもしれません。消えたスペースを戻すか、床を `.` で描いてください。

## Wall and floor

reading-foreign = { $culprit } の意味がわかりません。この迷路には、目印のほかに { $symbols } があります。壁と床の記号は1種類ずつにして、スタートは `S`、出口は `E` にしてください。
reading-only-marks = 迷路には壁と床の記号が1種類ずつ必要ですが、目印のほかに記号がありません。壁を `#`、床を `.` で描いてください。
reading-one-symbol = 迷路には壁と床の記号が1種類ずつ必要ですが、目印のほかには { $symbol } しかありません。壁を `#`、床を `.` で描いてください。
reading-which-wall = { $symbols } のどちらが壁なのか、外周を見ても判断できません。壁を `#`、床を `.` で描いてください。

## The start and the exit

reading-two-starts = { $first } と{ $second } で、スタートが重複しています。1つにしてください。
reading-two-exits = { $first } と{ $second } のどちらも出口の印に見えます。出口はすべて同じ文字にして、その文字はほかに使わないでください。
reading-a-without-b = { $mark } がスタートになるのは、出口が `B` のときだけです。スタートを `S`、出口を `E` で示してください。
reading-unmarked-start = スタートの印がなく、{ $gaps }。スタートを `S` で示してください。
reading-unmarked-exit = 出口の印がなく、{ $gaps }。出口を `E` で示してください。
reading-unmarked-both = スタートと出口の印がなく、{ $gaps }。スタートを `S`、出口を `E` で示してください。
reading-no-gap = 外周にすき間もありません
reading-wide-door = { $place }のすき間は、幅の広い1つの出入口かもしれません
reading-gaps = { $count ->
        [1] 外周のすき間は{ $place }の1か所だけです
       *[other] 外周のすき間は{ $count }か所あります（1つ目は{ $place }）
    }

## A legend

legend-example = 凡例は `wall=1 start=2 exit=9,14` のように書きます。
legend-too-long = 凡例が長すぎます。{ legend-example }
legend-unknown-key = { $entry } は凡例に使えません。{ legend-example }
legend-key-twice = 凡例に `{ $key }` が2回あります。1回にしてください。
legend-bad-end = 凡例の { $entry } には、記号を1つか、1から数えた行と列を指定してください。{ legend-example }
legend-bad-lines = 凡例の { $entry } には、`lines=2-10` のように迷路の最初と最後の行を1から数えて指定してください。
legend-past-end = 凡例では迷路が{ $line }行目から始まりますが、ファイルはその前で終わっています。迷路のある行を指定してください。
legend-absent-wall = 凡例の壁は { $walls } ですが、迷路には { $symbols } しかありません。ファイルで使っている壁の記号を指定してください。
legend-absent-start = 凡例のスタート { $symbol } が迷路にありません。迷路にある記号（大文字と小文字は区別します）か、行と列を指定してください。
legend-absent-exit = 凡例の出口 { $symbol } が迷路にありません。迷路にある記号（大文字と小文字は区別します）か、行と列を指定してください。
legend-outside-start = 凡例のスタート { $position } は、{ $height }行{ $width }列の迷路の外です。行、列の順に、1から数えて指定してください。
legend-outside-exit = 凡例の出口 { $position } は、{ $height }行{ $width }列の迷路の外です。行、列の順に、1から数えて指定してください。
legend-on-wall = 凡例のスタートか出口が、壁の上（{ $place }）にあります。床のマスを、行、列の順に1から数えて指定してください。
legend-same-tile = スタートと出口が同じマス（{ $place }）です。凡例で別々のマスを指定してください。
reading-no-walls = CSVファイルには色が保存されないため、このシートには壁がありません。壁のセルに `x` を入力して、保存し直してください。
reading-hidden-wall = { $mark } がアンダースコアの位置にあるため、その下に壁があるかどうかわからず、それによって経路が変わります。部屋の幅を広げるか、スタートと出口を外壁の切れ目で示してください。
legend-bad-under = 凡例の { $entry } には、下に壁がある端を `start`、`exit`、`both`、`none` のいずれかで指定してください。
legend-bad-part = 凡例の { $entry } には、`cat=M` のように記号を1つ指定してください。
legend-absent-part = 凡例に { $entry } とありますが、その記号は迷路にありません。迷路にある記号を、大文字と小文字も合わせて指定してください。

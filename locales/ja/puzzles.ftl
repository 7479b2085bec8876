## Why the rat made a move in a puzzle

reason-line-begins = ネズミは{ move-count }の最短手順を見つけました。
reason-line-waits = その場で待って、ネコを引きつけます。
reason-cat-follows = { $way }へ進みます。ネコが追ってきますが、届きません。
reason-cat-stuck = ネコが動けないすきに、{ $way }へ進みます。
reason-line-to-cheese = 最短の順路で次のチーズを目指し、{ $way }へ進みます。
reason-cheese-eaten = { $count ->
        [0] { $way }へ進み、最後のチーズを食べます。
       *[other] { $way }へ進み、チーズを食べます。残り{ $count }個。
    }
reason-line-to-exit = 出口を目指し、{ $way }へ進みます。
reason-slid = { $way }へ{ $tiles }マスすべります。
reason-line-wins = { $way }へ進み、出口に着きます。

## The rule that a puzzle's first board teaches

puzzle-rule-cat = 1手ごとにネコが2歩近づきます。横に近づけるなら横に、無理なら上下に動きます。
puzzle-rule-cheese = チーズを全部食べると出口が開きます。
puzzle-rule-ice = 氷の上では、止められるまですべります。

## Why someone's own file is not a puzzle

puzzle-too-big = パズルは横{ $mostWidth }マス、縦{ $mostHeight }マスまでです。これは横{ $width }マス、縦{ $height }マスあります。
puzzle-count-cat = ネコのパズルには、ネコ（{ $letter }）がちょうど1匹必要です。今は{ $count }匹です。
puzzle-count-cheese = チーズのパズルには、チーズ（{ $letter }）が1～{ $most }個必要です。今は{ $count }個です。
puzzle-piece-on-end = スタートか出口に { $letter } が重なっています。別のマスに `S` と `E` を書いてください。
puzzle-no-exit = パズルには出口が必要です。`E` で示してください。
puzzle-unsolvable-cat = このパズルは解けません。つかまらずに出口へ行く手順がありません。
puzzle-unsolvable-cheese = このパズルは解けません。チーズを全部食べて出口へ行くルートがありません。
puzzle-unsolvable-ice = このパズルは解けません。どうすべっても出口に着きません。

## Hints

hint-move = ヒント：{ $move ->
        [up] 上へ
        [down] 下へ
        [left] 左へ
        [right] 右へ
       *[wait] 待とう
    }。あと{ move-count }でクリア。
hint-undo = ヒント：手詰まりです。{ $presses }回戻そう。
hint-restart = ヒント：手詰まり。やり直そう。

## A generated puzzle whose code is withheld

recipe-puzzle-cat = ネコのパズル・{ choice-level }
recipe-puzzle-cheese = チーズのパズル・{ choice-level }
recipe-puzzle-ice = 氷のパズル・{ choice-level }

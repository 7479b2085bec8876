## A game's board

maze-unnamed = アップロードされた迷路
maze-posted = 投稿された迷路
title-in-fog = { $title }（霧）
par = パー{ $par }
mover-named = 最後の操作：<@{ $id }>
mover-solo = 動かせるのは <@{ $id }> さんだけ
key-dash = ダッシュは次の分かれ道まで進みます
ways-open = 進める方向：{ $ways }
ways-separator = 、
ways-none = 進める方向：なし
stumble = **{ illegal-move }**（{ $way }）
stumble-typed = **{ illegal-move }**（{ $total }手中{ $number }手目、{ $way }）
score-of-maze = 記録は{ step-count }。{ $par }
score-of-puzzle = 記録は{ move-count }。{ $par }
par-with-rat = 最短ルートは{ shortest-count }、ネズミは{ $rat }歩です。
par-rat-lost = 最短ルートは{ shortest-count }で、ネズミは脱出できません。
par-of-puzzle = パーは{ move-count }です。
none-wasted = 1歩もムダなし！
quit-by = <@{ $id }> さんがギブアップしました。
game-replaced = 新しいゲームが始まったため、このゲームは終了しました。
board-retired = ゲームの続きはこちら：{ $link }
board-was-behind = 古いボードでした。もう一度どうぞ。
board-retired-private = ゲームは新しい非公開メッセージで続いています。
question-quit = **やめますか**？元には戻せません。
question-hint = **ヒントを見ますか**？星は2つまでに。
question-unfog = **迷路全体を表示しますか**？そのあと続けると、手助けありのクリアになります。
button-yes-hint = はい、見ます
button-yes-show = はい、表示
button-no = いいえ
typed-too-late = { $moves } の入力中にゲームが終わったので、動いていません。
text-is-kept-for-later = { $problem }入力は残っています。「**{ button-keep-playing }**」、「**{ button-type }**」の順に押してください。
helped-by-rat = ネズミの手助けあり。
helped-by-hint = ヒントの手助けあり。
helped-by-fog = 霧を晴らした手助けあり。
puzzle-rule-crate = 木箱に向かって進むと、1マス押せます。
puzzle-rule-key = カギを取ると、すべてのドアが開きます。
puzzle-rule-trap = ワナに入るとつかまります。ネコか木箱が入ると、ワナごと消えます。
puzzle-rule-hole = 穴に入ると、対になる穴から出ます。
news-caught-by-cat = ネコにつかまった！戻そう。
news-caught-by-trap = ワナにかかった！戻そう。
news-cat-trapped = ネコがワナにかかった。
news-crate-trapped = 木箱でワナをつぶした。
news-doors-open = ドアが開いた。
news-hole-used = もう一方の穴から出た。
news-cheese-eaten = { $count ->
        [0] 最後のチーズ！出口が開いた。
       *[other] おいしい！チーズはあと{ $count }個。
    }
news-exit-barred-by-cheese = 出口はまだ。チーズはあと{ $count }個。
question-watch = **ネズミを見ますか**？星は2つまでに。
button-yes-watch = はい、見る

## A game's board

maze-unnamed = アップロードされた迷路
maze-posted = 投稿された迷路
title-in-fog = { $title }（霧）
par = パー{ $par }
mover-named = 最後の操作：<@{ $id }>
mover-solo = 動かせるのは <@{ $id }> さんだけ
key-dash = ダッシュは通路ぞいに次の分かれ道まで進みます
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
board-was-behind = 古いボードだったので、今の操作では動いていません。ここからはこのボードで遊べます。
board-retired-private = ゲームは新しい非公開メッセージで続いています。

## This language

language-name = 日本語
language-locales = ja
date = { $year }/{ $month }/{ $day }

## Counts

step-count = { $steps }歩
shortest-count = { $shortest }歩
move-count = { $moves }手
day-count = { $days }日

## Moves

move-up = 上
move-down = 下
move-left = 左
move-right = 右
move-wait = 待つ
illegal-move = そちらには進めません
won = おめでとう！クリアです！
lost = 残念、ゲームオーバー
typed-how = u・d・l・r の文字で `rrrrdd` のように、または回数をつけて `4r 2d` のように入力してください。
typed-not-a-move = { $token } は使えない入力なので、動いていません。{ typed-how }
typed-too-many = 1,000手を超えているので、動いていません。何回かに分けて送ってください。
typed-nothing = 移動の入力がないので、動いていません。{ typed-how }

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

## Buttons

button-stride = 移動：{ $stride ->
        [dash] ダッシュ
       *[step] 1歩
    }
button-type = 入力
button-look = 表示
button-quit = やめる
button-wait = 待つ
button-undo = 戻す
button-restart = 最初から
button-hint = ヒント
button-next = 次へ
button-play-again = もう一度
button-watch = ネズミを見る
button-keep-playing = 続ける
button-play-here = ここで遊ぶ
button-play-privately = 非公開で遊ぶ
button-watch-privately = 非公開で見る
button-back = 戻る
button-pause = 一時停止
button-resume = 再開
button-step = 1歩進む
button-junction = 次の分かれ道
button-skip = スキップ
button-replay = リプレイ
button-tremaux = トレモー法で試す
button-play-this = この迷路で遊ぶ
button-use-guess = これを使う
button-another-guess = 別の候補
button-erase = データを削除する

## The form for typed moves

form-title = 移動をまとめて入力
form-label = 移動
form-description = { $kind ->
        [cat] u は上、d は下、l は左、r は右、w は待つ。1文字が1手です。
        [ice] u は上、d は下、l は左、r は右。1文字で1回すべります。
       *[other] u は上、d は下、l は左、r は右。1文字で1マス進みます。
    }
form-placeholder = rrrrdd または 4r 2d
typed-overtaken = 入力中にほかの人が動かしたので、この入力では動いていません。
text-is-kept = { $problem }「**{ button-type }**」を押すと、入力した内容を呼び戻せます。

## A run's board

run-step = ステップ { $step }/{ $last }
run-spread = 道のりを均等に{ $frames }コマに分けて表示します。
run-paused = 一時停止中。
run-stopped = ネズミを止めました。
run-erased = この自動探索は削除されたため、ネズミは止まりました。
run-interrupted-token = DiscordではBotがボードを編集できるのは15分間だけなので、一時停止しました。「{ button-resume }」で続けられます。
run-interrupted-shutdown = Botが終了するため、一時停止しました。復帰したら「{ button-resume }」を押してください。
run-interrupted-board-lost = ボードを編集できなかったため、一時停止しました。
run-interrupted-replaced = 新しい自動探索が始まったため、停止しました。
run-interrupted-crowded = 同時に走らせられるネズミは1人5匹までなので、一時停止しました。「{ button-resume }」で続けられます。

## Who may do what

starter-named = 開始した人（<@{ $id }>）
starter-forgotten = 開始した人
denied-until-idle = { $starter }か「メッセージの管理」権限のある人以外は、操作のないまま10分たつまでできません。{ $instead }
denied-end-game =
    プレイ中のゲームが終わってしまいます：{ $link }
    { denied-until-idle }
denied-spoil-game =
    プレイ中のゲームのネタバレになってしまいます：{ $link }
    { denied-until-idle }
denied-spoil-fog =
    非公開でも、プレイ中の霧のゲームのネタバレになってしまいます：{ $link }
    { denied-until-idle }
denied-control-run =
    ほかの人の自動探索を中断してしまいます：{ $link }
    { $starter }か「メッセージの管理」権限のある人以外は、ネズミが止まって10分たつまでできません。{ $instead }
denied-move-solo = このボードを動かせるのは <@{ $id }> さんだけです。{ $instead }
instead-button = かわりに、自分専用の非公開ボードを開けます。
instead-wait = そのゲームが終わってから、もう一度どうぞ。
resume-starter-only = このゲームを続けられるのは、開始した人か「メッセージの管理」権限のある人だけです。
resume-moderator-only = モデレーターが終了したゲームなので、続けられるのは「メッセージの管理」権限のある人だけです。
board-not-yours = それはほかの人の非公開ボードです。

## What can't be done

board-expired = このボードは期限切れか、データが削除されています。`/maze` か `/solve` で新しく始めてください。
unknown-button = このBotの知らないボタンです。`/maze` か `/solve` で新しく始めてください。
unknown-command = そのコマンドはなくなりました。使えるコマンドは `/help` で確認できます。
too-many-commands = コマンドが多すぎます。10秒ほど待ってから、もう一度どうぞ。
press-repeated = 同じ操作が2回届きました。Botが二重に起動しているようです。
fault-storage = データベースが混雑・容量不足・停止のいずれかで保存できず、今の操作は無効になりました。ほかのデータは無事です。少し待ってから、もう一度どうぞ。
fault-busy = ほかの画像や迷路の処理で混み合っています。1分ほど待ってから、もう一度どうぞ。
fault-other = Bot側で問題が起きました。少し待ってから、もう一度どうぞ。
fault-storage-unknown = データベースが混雑・容量不足・停止のいずれかで、今の操作が保存されたかどうか分かりません。少し待って確認してから、やり直してください。

## Choosing a maze

rival-options = { $options } はどれも迷路を選ぶオプションです。1つだけ指定してください。
legend-without-file = `legend` は `file` の読み方を指定するものです。ファイルを添付するか、`legend` を外してください。
file-without-kind = そのファイルには、ネコの `C` やチーズの `o` などの仕掛けがありません。仕掛けを加えるか、`kind:ice` を指定して氷にするか、`/maze` で遊んでください。
not-a-puzzle = { $name } は通常の迷路なので、`/maze` で遊べます。{ puzzle-code-form }
no-such-puzzle = { $name } というパズルはありません。{ puzzle-code-form }
puzzle-code-form = パズルのコードは、`cat-hard-brie` のように種類・難易度・単語をつなげたものです。
puzzle-in-fog = パズルは全体を見て考えるものなので、`fog` は使えません。外してください。
no-such-maze = { $name } という迷路はありません。選べるのは { $names } です。`medium-cheese` のように、サイズ・ハイフン・32文字までの英数字をつなげたコードも使えます。
other-count = ほか{ $others }件
in-file = { $file }：{ $cause }
download-refused = ファイルをダウンロードできませんでした（Discordの応答：{ $status }）。もう一度アップロードしてください。
download-timed-out = ファイルをダウンロードできませんでした（10秒でタイムアウト）。もう一度アップロードしてください。
download-failed = ファイルをダウンロードできませんでした（接続エラー）。もう一度アップロードしてください。
message-has-no-maze = そのメッセージには迷路がありません。迷路の図、添付ファイル、または `medium-brie` のようなコードが必要です。
message-is-no-board = そのメッセージはゲームや自動探索のボードではないので、遊べる迷路がありません。
maze-is-in-fog = 霧の迷路なので、コピーするとネタバレになってしまいます。
maze-is-secret = まだ遊んでいない人がいる迷路なので、コピーするとネタバレになってしまいます。
legend-needs-upload = { $cause }凡例を指定するには、`/maze file:` で迷路をアップロードしてください。
guess = **この迷路でしょうか**（候補 { $number }/{ $total }）。次回は凡例に { $legend } を指定してください。
guess-expired = その候補は期限切れか、データが削除されています。もう一度ファイルを送ってください。

## A generated maze whose code is withheld

recipe-sized = { $size ->
        [small] 小さな迷路
        [large] 大きな迷路
        [huge] 特大の迷路
       *[medium] 中くらいの迷路
    }
recipe-planned = { $width } × { $height } マスの迷路

## Why a code, or a choice of size, generator and loops, gives no maze

code-unknown-generator = { $name } という生成アルゴリズムはありません。{ $generators } から選んでください。
code-side-out-of-range = 幅と高さは{ $least }～{ $most }マスにしてください。{ $side }は範囲外です。
code-side-even = 幅と高さは奇数にしてください。{ $side }は偶数なので、{ $less }か{ $more }をどうぞ。
code-too-many-loops = { $width } × { $height } マスの迷路に作れるループは{ $most }個までで、{ $loops }個は入りません。数を減らすか、迷路を大きくしてください。
code-bad-loops = ループの数は、0～{ $most }の整数にしてください。
code-bad-word = コードの最後は、{ $example } のようにハイフンと1～32文字の英字（a～z）か数字にしてください。
code-needs-size = 生成アルゴリズムのコードには、{ $example } のように幅と高さのマス数を入れます。ループを10個作るなら { $looped } です。
code-bad-level = ステージのコードは、`journey-3-7` のようにワールド、ステージの順で、どちらも1～10です。

## /forget

forget-bar = 今日のデイリーへの再挑戦を防ぐ鍵付きハッシュ（締切まで）
forget-question =
    非公開のゲームと自動探索、下書き、デイリーの成績と連勝記録、スター、レース、表示の設定を削除し、共有のゲームと自動探索からあなたのIDを外します。元には戻せません。
    王冠と保存された名前も削除します。残ることがあるのは、今日の挑戦やサーバーのランキング除外を示す鍵付きハッシュだけです。
    レース中なら、{ forget-race-bar }も残ります。
erased-wholly = データを削除しました。あなたの情報は何も残っていません。
erased-but-bar = データを削除しました。残っているのは、{ $kept }だけです。
erased-but-upload = データを削除しました。共有した迷路の壁は、そのゲームや自動探索、挑戦状がある間だけ残ります。あなたのIDとファイル名は残りません。
erased-bar-too = ほかに、{ $kept }も残ります。
erased-meanwhile = 処理中にデータが削除されたため、この操作は取り消されました。
forget-exclusion = サーバー管理者によるランキング除外を保つための鍵付きハッシュ

## A board's key

key-list = { $entries }、{ $next }
key-player = あなた：{ $mark }
key-rat = ネズミ：{ $mark }
key-probe = 探索位置：{ $mark }
key-exit = 出口：{ $mark }
key-fog = 霧：{ $mark }
key-trail = 足あと：{ $mark }
key-route = { $subject ->
        [review] 最短ルート：{ $mark }
        [flood] 見つけたルート：{ $mark }
       *[run] ルート：{ $mark }
    }
key-both = 両方：{ $mark }
key-spent = { $subject ->
        [flood] 探索済み：{ $mark }
       *[run] 引き返した道：{ $mark }
    }

## What things look like in a picture

art-player = 白いネズミ
art-rat = 白
art-probe = 虫めがね
art-exit = 緑のアーチ
art-fog = 灰色
art-trail = ピンク
art-route = 黄色
art-both = 黄色の上にピンク
art-spent = 青

## Where a window is

window = 全{ $height }行中{ $top }～{ $bottom }行、全{ $width }列中{ $left }～{ $right }列。{ $bearing }
bearing = 出口まで{ $legs }。
bearing-here = 出口はここです。
bearing-none = 出口の印はありません。
bearing-leg = { $way ->
        [up] 上
        [down] 下
        [left] 左
       *[right] 右
    }に{ $tiles }マス

## Drawn in the picture of a comparison

label-steps = 歩数
label-tiles = 調べたマス
label-route = ルート
label-stuck = 脱出できず

## Alt text

alt-maze = 横{ $width }マス、縦{ $height }マスの迷路。
alt-place = { $row }行{ $column }列
alt-piece-start = スタートは{ $place }。
alt-piece-player = あなたは{ $place }にいます。
alt-piece-rat = ネズミは{ $place }にいます。
alt-piece-probe = 探索位置は{ $place }。
alt-exit = { $exits ->
        [1] 出口は{ $place }。
       *[other] 出口は{ $exits }か所で、1つ目は{ $place }。
    }
alt-ways = 進める方向：{ $ways }。
alt-comparison = 横{ $width }マス、縦{ $height }マスの迷路で、各解法が最後にたどり着いた場所。
alt-run = 横{ $width }マス、縦{ $height }マスの迷路を自動探索するアニメーション。{ $result }
alt-marks = 輪はスタート、緑のドアは出口、明るい線はルート、点や薄い塗りは調べたあとに離れたマスです。
alt-race = 横{ $width }マス、縦{ $height }マスの迷路でのレースのリプレイ。上位のネズミに順位の数字が付いています。完走：{ $racers }匹中{ $finishers }匹。
result-escaped = { $counts ->
        [tiles] { $solver } は{ result-tile-count }を調べ、{ $route }歩のルートを見つけます。
       *[steps] { $solver } は{ step-count }で脱出します。ルートの長さは{ $route }歩です。
    }
result-no-exit = 出口がないため、{ $solver } は{ step-count }で止まります。
result-walled-off = 出口が壁でふさがれているため、{ $solver } は{ step-count }で止まります。
result-island = { $solver } は{ step-count }進んでも、孤立した壁のまわりを回っています。
result-outer-wall = { $solver } は{ step-count }進んでも、外壁ぞいを歩いています。
result-solved = ネズミは{ move-count }でパズルを解きます。
result-tile-count = { $steps }マス

## Pieces, in a key and in words

key-start = スタート：{ $mark }
art-start = 輪
piece-cat = ネコ
piece-crate = 木箱
piece-cheese = チーズ
piece-key = カギ
piece-door = ドア
piece-trap = ワナ
piece-hole1 = 穴1
piece-hole2 = 穴2
piece-ice = 氷
alt-stretch = { $row }行{ $from }〜{ $to }列
alt-pieces = { $name }：{ $places }。
alt-pieces-gone = { $name }：もうありません。
alt-pieces-unseen = { $name }：見えていません。
alt-pieces-everywhere = { $name }：床すべて。

## The look in words, for a screen reader

button-describe = 読み上げ
button-more-rows = 続きの行
words-last-move = 直前の手：{ $legs }。
words-last-wait = 直前の手：待ちました。
words-last-undo = 1手戻しました。
words-last-restart = 最初からやり直しました。
words-leap = 穴を通る
words-route = 最短ルート：{ $legs }。
words-way-open = { $heading }：{ $tiles }マス空き、その先は{ $end }。
words-way-ends = { $heading }：{ $end }。
words-wall = 壁
words-fog = 霧
words-exit = 出口
words-floor = 床
words-you = あなた
words-rows = { $left }〜{ $right }列を1行ずつ。名前のない列は壁です。
words-row = { $row }行：{ $tiles }。
words-tile = { $name } { $from }
words-stretch = { $name } { $from }〜{ $to }
words-together = { $things }
words-heading = { $way ->
        [up] 上
        [down] 下
        [left] 左
       *[right] 右
    }
words-last-undo-restart = やり直しを取り消しました。
words-no-maze = レース中でないため、説明できる迷路はありません。

## Why a solver took a step

reason-hand-on-wall = { $hand ->
        [left] ネズミは左手を壁につけます。
       *[right] ネズミは右手を壁につけます。
    }
reason-side-open = { $hand ->
        [left] 左があいているので、左に曲がります。
       *[right] 右があいているので、右に曲がります。
    }
reason-straight = { $hand ->
        [left] 左が壁なので、まっすぐ進みます。
       *[right] 右が壁なので、まっすぐ進みます。
    }
reason-corner = { $hand ->
        [left] 左と前が壁なので、右に曲がります。
       *[right] 右と前が壁なので、左に曲がります。
    }
reason-meets-wall = { $hand ->
        [left] 壁に突き当たり、右を向きます。{ $next }
       *[right] 壁に突き当たり、左を向きます。{ $next }
    }
reason-no-wall = ネズミのそばに壁がありません。
reason-walks-up = 手をつく壁がまだないので、上へ進みます。
reason-dead-end = 行き止まりなので、引き返します。
reason-chalks-start = ネズミはスタートにチョークで印をつけます。
reason-all-chalked = 壁か印のある道しかないので、引き返します。
reason-one-unchalked = 印のない道が1つあるので、そこへ進みます。
reason-several-unchalked = 印のない道がいくつかあるので、いちばん右手の道へ進みます。
reason-flood-begins = スタートから水が広がるように調べていきます。
reason-nearest = いちばん近い未探索のマスは、スタートから{ $distance }歩です。
reason-search-begins = スタートから探索を始めます。
reason-most-promising = いちばん有望なマスです。スタートから{ $walked }歩で、残りは少なくとも{ $toGo }歩。
reason-fixed-order = ネズミはいつも、上・右・下・左の順に試します。
reason-first-unvisited = { $way ->
        [up] 上はまだ通っていない道なので、上へ進みます。
        [right] 上は壁か通った道なので、右へ進みます。
        [down] 上と右は壁か通った道なので、下へ進みます。
       *[left] 上・右・下は壁か通った道なので、左へ進みます。
    }
reason-all-visited = どの方向も壁か通った道なので、引き返します。
reason-pledges = ネズミは上を目指し、壁を回りこむときは曲がった回数を数えます。
reason-heads-up = 打ち消す回転がないので、上へ進みます。
reason-counts-turns = { $next }打ち消す左折：{ $turns }回。
reason-filling-begins = 行き止まりを埋めていきます。スタートと出口は埋めません。
reason-fills-dead-end = このマスは行き止まりなので、埋めます。
reason-fills-next = するとこのマスも行き止まりになるので、埋めます。
reason-only-route-left = 行き止まりがなくなりました。残った道がルートです。
reason-floods-the-rest = 行き止まりはなくなりましたが、ルートが1本に決まらないので、残りは近い順に調べます。
reason-own = { $reason }

## Choosing and comparing solvers

solver-not-for-puzzles = `{ $solver }` は通常の迷路専用で、パズルは解けません。`algorithm` を外すと最短手順を見られます。
compare-not-for-puzzles = 解法はどれも通常の迷路専用なので、パズルでは比較できません。`/solve` で最短手順を見られます。
compare-flood-note = `bfs`・`astar`・`dead-ends` の歩数は、歩いた数ではなく調べたマスの数です。
compare-solver = 解法
compare-out = OK?
compare-steps = 歩数
compare-route = 距離
compare-yes = OK
compare-no = NG

## How a run ended

outcome-escaped = { $solver ->
        [search] 探索
       *[rat] ネズミ
    }は{ step-count }で出口に着きました。最短ルートは{ shortest-count }です。
outcome-no-exit = 出口がないため、{ $solver ->
        [search] 探索は{ step-count }で打ち切られました。
       *[rat] ネズミは{ step-count }であきらめました。
    }
outcome-walled-off = 出口が壁でふさがれているため、{ $solver ->
        [search] 探索は{ step-count }で打ち切られました。
       *[rat] ネズミは{ step-count }であきらめました。
    }
outcome-outer-wall = 出口への道はありますが、ネズミは{ step-count }進んでも、出口に接していない外壁ぞいを回り続けています。
outcome-solved = ネズミはパーと同じ{ move-count }でパズルを解きました。
outcome-island = 出口への道はありますが、ネズミは{ step-count }進んでも、孤立した壁のまわりを回り続けています。
reason-flood-arrives = 探索が出口に着きました。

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

## The journey

command-journey = はじめの一歩から達人まで、全100ステージの冒険
button-maze = 迷路
button-journey = 冒険
button-daily = デイリー
button-map = マップ
button-skip-level = スキップ
button-hard-mix = 難しいミックス
journey-title-of-world = ワールド{ $world }：{ $name }
journey-world-1 = 食料庫
journey-world-2 = 氷室
journey-world-3 = 倉庫
journey-world-4 = 地下室
journey-world-5 = 台所
journey-world-6 = 物置
journey-world-7 = 壁の中
journey-world-8 = 屋根裏
journey-world-9 = 屋根の上
journey-world-10 = 帰り道
journey-tally = ⭐ { $stars }/{ $most } · クリア：{ $wins }/{ $levels }
journey-wins-needed = あと{ $wins }つクリアでワールド{ $world }へ。
journey-world-opened = 🔓 **{ $world }** が開きました。
journey-world-finished = 🏅 **{ $world }** を制覇しました！
journey-finished =
    🏆 **ネズミは家に帰り着きました。冒険を制覇！**
    全100ステージをクリアし、⭐ は { $stars }/{ $most } です。「**{ button-hard-mix }**」で、いつでも新しいパズルに挑めます。
journey-best-kept = ここでのベストは { $stars } のままです。
journey-left = 別のステージに移りました。ここでの手は残っています。
journey-no-other-level = ほかに未クリアのステージはありません。「**{ button-map }**」から、どれでも遊び直せます。
journey-world-shut = そのワールドはまだ開いていません。7つクリアすると次のワールドが開きます。
journey-not-finished = ワールドの10ステージをすべてクリアすると、カードをシェアできます。
journey-map-title = 🗺️ **あなたの冒険**
journey-map-key = 各ステージのスター（- は未クリア）
journey-map-here = 現在地は `{ $code }` です。
journey-choose-level = ワールド{ $world }のステージで遊ぶ
alt-map = 各ステージのスターを示した冒険のマップ。{ $total }
journey-card = 🏅 { $name } さんが **{ $world }** を制覇！
journey-card-of-all = 🏆 { $name } さんが **冒険のすべて** を制覇！
journey-invitation = もっと遊ぶなら { $command } へ。100ステージで1つずつ学べます。
journey-not-counted = これは冒険のステージです。記録されるのは { $command } で遊んだときだけです。

## What a world's first two levels teach, in one sentence

lesson-walk = 矢印で出口まで歩こう。
lesson-ice-stop = 氷の上で曲がるには、まず壁まですべろう。
lesson-crate-no-pull = 木箱は押せますが、引くことはできません。
lesson-one-key = カギ1つで、すべてのドアが一度に開きます。
lesson-wait = 「**{ button-wait }**」を押すと、その場にいる間にネコが動きます。
lesson-crate-in-trap = ワナに入るとつかまるので、先に木箱を押し込もう。
lesson-cat-in-trap = ネコをワナに誘い込むと、どちらも消えます。
lesson-hole-again = 穴からいったん出て入り直すと、もう一度通れます。
lesson-door-holds-cat = ドアを閉めたままなら、ネコは出られません。
lesson-crate-stops-slide = 木箱をうまく置けば、氷の上で止まれます。
lesson-hole-behind-cat = 穴を使えば、ネコの後ろに回れます。
lesson-crate-walls-cat = ネコは木箱を通り抜けられません。
lesson-all-together = 新しい仕掛けはないので、学んだことをすべて使おう。

## Making a puzzle

command-make = 自分のパズルを作る
option-draft-name = 元にするパズルのコード（例: cat-hard-brie）
option-draft-size = 一辺のマス数（7〜11）
button-place = 置く
button-line = 線
button-end-line = 線を終了
button-redo = 進む
button-text = 文字
button-new = 新規
button-harder = 難しく
button-play-it = 遊ぶ
button-edit = 編集
button-edit-here = ここで編集
fixture-wall = 壁
fixture-floor = 床
fixture-start = スタート
fixture-exit = 出口
draft-title = あなたの下書き
draft-menu = 置くもの
draft-cursor = { $mark } の下: { $under } · { $place }
draft-under-cursor = カーソルの下: { $name }。
alt-piece-cursor = カーソルは{ $place }。
draft-retired = 下書きは別の非公開メッセージで続いています。
draft-gone = この下書きは期限切れか、消去されました。`/make` で新しく始められます。

## A draft's verdict, and its line of news. Each should fit one line of a phone.

verdict-par = パー{ $par }
verdict-idle = { $names }は{ $count ->
        [1] 影響なし
       *[other] どれも影響なし
    }
verdict-pending = パーを計算中…
verdict-no-start = スタートがありません
verdict-no-exit = 出口がありません
verdict-no-way-out = 脱出できません
verdict-walled-off = { $name }が壁の向こうで脱出不能
verdict-door-without-key = ドアのカギがありません
verdict-hole-without-twin = 対になる穴がありません
verdict-too-intricate = 複雑すぎます。しかけを減らして
verdict-daily = 今日のデイリーに似ていてパーは非表示
draft-tip-first = 移動して、メニューで選び、**{ button-place }**。
draft-tip-line = **{ button-line }**なら動くたびに置けます。
draft-tip-drawing = 線を描いています。矢印ごとに置きます。
draft-edge = ここが端です。
draft-limit = { $name }は{ $most }つまでです。
draft-nothing-to-undo = 戻せる変更はありません。
draft-nothing-to-redo = 進められる変更はありません。
draft-replaced = **{ button-undo }**で前の下書きに戻せます。
draft-caught-up = 表示を更新しました。もう一度押してください。
draft-needs-par = パーが出ている下書きでのみ使えます。
harder-done = 前はパー{ $par }。**{ button-undo }**で元に戻せます。
harder-none = 数マスの変更では難しくできませんでした。
harder-overtaken = 下書きが変わりました。もう一度**{ button-harder }**。

## A draft's form. Its label holds 45 characters, and a description 100.

draft-form-label = マス
draft-form-description = 1行に1列ずつ、上の文字か盤面の絵文字で書きます。
draft-form-slip = さきほどの入力です。捨てるには空のまま送信してください。
slip-is-kept = ⚠️ { $problem }入力は**{ button-text }**に残っています。
slip-empty = マスがないため、変更はありません。
slip-stranger = { $row }行目の { $mark } は使えません。
slip-uneven = { $row }行目が{ $width }マスではなく{ $length }マスです。

button-challenge = 挑戦状を出す
button-take-on = 受けて立つ
challenge-by = ⚔️ **{ $name }** さんからの挑戦状
challenge-by-nobody = ⚔️ **挑戦状**
challenge-in-fog = 霧の迷路
challenge-to-beat = 目標：**{ $score }**
challenge-helped = { $dare }（💡 手助けあり）
challenge-at-par = これが最短です。並ぶことを目指しましょう。
challenge-tally = 挑戦：{ $tried }人 · クリア：{ $won }人
challenge-untried = まだ誰も挑戦していません。
challenge-title = 挑戦状
challenge-spoiled = この迷路の答えやヒントがあなたかこのチャンネルに表示されたため、今回の挑戦はカードに記録されません。
challenge-practice = 手助けありのため記録されません
challenge-question-quit = **今回はやめますか**？また挑戦できます。
challenge-beaten = **{ $score }**：目標を超えました！
challenge-matched = **{ $score }**：目標に並びました！
challenge-not-beaten = **{ $score }**：クリアですが、目標には届きませんでした。
challenge-not-counted = **{ $score }**。{ $helped }カードには記録されません。
challenge-best-kept = 自己ベストは{ $score }のままです。
challenge-movers-only = 挑戦状を出せるのは、このゲームで動かした人だけです。
challenge-repeated = このクリアの挑戦状は、もう出ています。
challenge-too-soon = 挑戦状は1分に1回まで出せます。<t:{ $time }:R>にもう一度どうぞ。
challenge-lapsed = 30日間誰も挑戦しなかったため、この挑戦状は期限切れです。
challenge-kept-private = このサーバーではボットのメッセージが非公開になり、ほかの人に見えないため、挑戦状は出しませんでした。
maze-is-a-challenge = これは挑戦状です。遊ぶには、カードの **{ button-take-on }** を押してください。
denied-spoil-challenge = ここにいる全員への挑戦状のネタバレになってしまいます：{ $link } 挑戦のないまま10分たてば表示できます。{ $instead }
stats-challenges-title = ⚔️ **挑戦状の成績**
stats-challenges = 出した数：{ $set } · クリア：{ $won }
stats-challenges-none = まだありません。迷路をクリアして **{ button-challenge }** を押しましょう。

## Races

command-race = 同じ迷路で、みんなやネズミと競走する
option-rat = ネズミの速さ（省略すると「のんびり」）
choice-rat = { $rat ->
        [keen] 本気
        [none] なし
       *[lazy] のんびり
    }
button-join = 参加
button-start = スタート
button-cancel = 中止
button-my-board = 自分のボード
button-show-maze = 迷路を表示
button-rematch = 再戦
race-title = レース：{ $title }
race-lobby = 「**{ button-join }**」を押すと自分のボードが開きます。最初に脱出した人の勝ち！参加者：{ $racers }/{ $most }
race-lapses = ロビーの期限：<t:{ $time }:R>
race-is-private = このロビーはほかの人には見えないので、参加できるのはあなただけです。「**{ button-start }**」を押してネズミと競走しよう。
race-countdown = 位置について：**{ $seconds }**
race-ends = レースは遅くとも<t:{ $time }:R>に終了します。
race-over = レースは終了しました。
race-closed-lapsed = 10分以内にスタートしなかったため、ロビーを閉じました。`/race` でまた開けます。
race-closed-cancelled = このレースは中止されました。`/race` でまた開けます。
race-moved = レースの続きはこちら：{ $link }
race-tally = 🏆 勝利数：{ $wins }
racer-rat = ネズミ
racer-quit = リタイア
racer-unfinished = 完走ならず
racer-rat-unfinished = 完走ならず（予想タイム { $time }）
racer-waiting-lobby = 参加しました。レースが始まると、ここに迷路が出ます。出ないときは「**{ button-show-maze }**」を押してください。
racer-waiting-countdown = **位置について**！まもなくここに迷路が出ます。出ないときは「**{ button-show-maze }**」を押してください。
racer-time = タイムは { $time } です。
race-is-on =
    このチャンネルにはすでにレースがあります：{ $link }
    そちらに参加するか、終わるまでお待ちください。オプションなしの `/race` で再表示できます。
race-is-closed = そのレースは終了したので、参加できません。`/race` で新しく開けます。
race-is-full = このレースは満員です（定員{ $most }人）。
race-not-joined = まだこのレースに参加していません。「**{ button-join }**」を押すとボードが開きます。
race-unwinnable = その迷路は脱出できないので、レースになりません。別の迷路を選んでください。
denied-control-race =
    ほかの人のレースを開始または中止してしまいます：{ $link }
    できるのは、{ $starter }か「メッセージの管理」権限のある人だけです。{ $instead }
instead-control-race = レースに出るには「**{ button-join }**」を押してください。
alt-podium = カップの表彰台：{ $places }。
alt-podium-place = { $place }位 { $name }（{ $points }点）
button-leave = 抜ける
button-not-yet = ちょっと待って
button-reopen = 再開
stopwatch = { $minutes }:{ $seconds }.{ $tenths }
race-anyone-starts = 参加者なら誰でもスタートできます。
race-anyone-starts-later = <t:{ $time }:R>から、参加者なら誰でもスタートできます。
race-is-empty = まだ参加者がいません。先に「**{ button-join }**」を押してください。
race-has-begun = レースはもう始まっています。やめるときは自分のボードの「**{ button-quit }**」を押してください。
race-barred = このレースへの挑戦は1回だけです。次のレースには参加できます。
forget-race-bar = 参加中だったレースへの再挑戦を防ぐ鍵付きハッシュ（そのレースの終了まで）
racer-nameless = 誰か
racer-you = あなた
racer-left = 参加を取りやめました。「**{ button-join }**」で戻れます。
racer-hurry = 🏁 完走者あり。<t:{ $time }:R>に終了
racer-place-so-far = 脱出しました。暫定{ $place }位です。
racer-place = { $place }位でゴールしました。

## Cups

option-rounds = 2〜10ラウンドのカップ戦にします
button-next-round = 次のラウンド
button-end-cup = カップを終了
cup-title = カップ ラウンド{ $round }/{ $rounds }：{ $title }
cup-rules = 各ラウンドで上位から10、8、6、5、4、3、2点、そのほかの完走者には1点が入ります。
cup-bad-rounds = カップは{ $least }〜{ $most }ラウンドです。1レースだけなら `rounds` を省いてください。
cup-boards-turn = ボードは自動でこのラウンドに切り替わります。見つからないときは「**{ button-my-board }**」を押してください。
cup-round-over = ラウンドは終了しました。
cup-round-not-run = このラウンドは誰も走らなかったため、カップは現在の順位で終了します。
cup-more-results = ほか{ $others }人
cup-table = カップの途中経過
cup-next = 次：{ $title }
cup-waits = カップは<t:{ $time }:R>に現在の順位で終了します。
cup-champion = { $count ->
        [1] 優勝は **{ $names }** です！
       *[other] **{ $names }** が同点優勝です！
    }
cup-no-champion = 誰も得点しなかったため、優勝者はいません。
cup-cannot-post = このサーバーでは、ボットの返信があなたにしか見えません。ほかの人に「**{ button-next-round }**」を押してもらってください。
racer-cup-so-far = カップの暫定順位：{ $place }位 · { $points }点
racer-cup-ended = カップは終了しました。あなたは{ $place }位 · { $points }点
racer-waiting-round = 次のラウンドはここに出ます。出ないときは「**{ button-my-board }**」を押してください。
stats-cups = カップ：{ $cups } · 優勝：{ $cupsWon }
button-refresh = 更新
cup-round = ラウンド{ $round }/{ $rounds }

## The daily

command-daily = 今日のパズルに挑戦する。全員同じ問題で、チャンスは1回
button-share = シェア
button-yesterday = 昨日の問題
button-play-daily = デイリーに挑戦
button-play-unranked = 順位なしで遊ぶ
button-yes-quit = はい、やめます
daily-title = デイリー { $date }
daily-terms = チャンスは**1回だけ**。手数が少ないほど上位で、タイムは関係ありません。
daily-terms-of-puzzle = 「{ button-undo }」や「{ button-restart }」でも手数は戻りません。ほかの場所で解かないかどうかは、良心におまかせします。
daily-quit-question = **やめますか**？再挑戦はできません。
daily-barred = 記録は削除されていますが、今日のデイリーには挑戦済みです。次は<t:{ $time }:R>に始まります。
daily-streak = 🔥 連勝：{ day-count }
daily-next = 次のデイリーは<t:{ $time }:R>に始まります。
daily-unranked = 日付が変わったため、順位はつきません。
daily-is-old = 今日の迷路は `/daily` でどうぞ。
daily-is-gone = その日の迷路は開けません。今日の迷路は `/daily` でどうぞ。

## Results

result-won = { $score }でクリア
result-late = { $score }でクリア（期限後のため順位なし）
result-lost = { $score }でギブアップ
result-none = 記録なし
share-title = 🐀 **Maze Rat デイリー { $date }**
share-result = { $name } さん：{ $result }{ $rat ->
        [beaten] 。ネズミにも勝利！
       *[not] 。
    }
share-repeated = この結果は、このチャンネルでシェア済みです。

## Yesterday

review-walked = あなたの記録は{ step-count }でした。
review-moved = あなたの記録は{ move-count }でした。
review-not-played = あなたは挑戦していません。
review-won = タイム { $time } で脱出しました。
review-late = 脱出しましたが、期限後のため順位はつきません。
review-lost = 脱出はできませんでした。
review-place = ここでの順位は{ $place }位でした。
review-own-route = あなたのルートは最短でした。
review-line = 最短手順の例：{ $moves }
review-line-waits = 最短手順の例（{ $wait } は「待つ」）：{ $moves }
review-winner = 👑 ここでの{ $crown ->
        [shared] 同時優勝
       *[sole] 優勝
    }は { $names }、記録は{ $score }でした。

## /leaderboard

command-leaderboard = このサーバーのデイリーランキング。DMでは自分の直近1週間の成績
option-period = ランキングの期間（省略すると「今日」）
choice-period = { $period ->
        [yesterday] 昨日
        [week] 今週
        [last-week] 先週
        [month] 今月
        [last-month] 先月
        [all] 全期間
       *[today] 今日
    }
leaderboard-title-week = デイリー：{ $date } の週
leaderboard-title-all = デイリー：全期間
leaderboard-points-rule = クリアの得点は { $most } × パー ÷ 手数（最低{ $least }点）。
point-count = { $points }点
leaderboard-empty = ここではまだ誰もクリアしていません。
leaderboard-empty-past = ここでは誰もクリアしませんでした。
leaderboard-more = …ほか{ $more }人
leaderboard-own = { $name } さんは{ $score }で{ $place }位です。
leaderboard-absent-unplayed = { $name } さんの今日の順位はまだありません。ここで `/daily` をクリアするとランクインします。
leaderboard-absent-spent = { $name } さんは今日は挑戦済みで、ここでの順位はありません。次のデイリーは<t:{ $time }:R>に始まります。
leaderboard-absent-elsewhere = { $name } さんは今日のデイリーを別の場所でクリアしました。ここで `/daily` を使うと、その結果が反映されます。
leaderboard-absent-struck = { $name } さんは、このサーバーの今日のランキングから除外されています。
leaderboard-absent-unplaced = { $name } さんは、このランキングには入っていません。
leaderboard-streaks = 🔥 **連勝ランキング**
week-title = 🏆 **あなたの直近1週間**

## The recap

recap-title = 🌅 **昨日のデイリー { $date }**
recap-played = { $people }人が挑戦しました。
recap-streak = 🔥 このサーバーでは{ day-count }連続でクリア者が出ています。

## A daily's board. The first two share one short line with other news.

daily-closes = 締切：<t:{ $time }:R>
daily-off-briefly = ここでは順位対象外
daily-off = 管理者によりランキングから除外されているため、このサーバーでは順位がつきません。
daily-par-later = パーは締切まで公開されません。
maze-is-the-daily = これは今日のデイリーか、それによく似た盤面です。`/daily` で挑戦してください。ほかの遊び方は、締切（<t:{ $time }:R>）のあとに使えます。

## Points and champions

review-points = 得点は{ point-count }です。
month = { $year }/{ $month }
leaderboard-title-month = デイリー：{ $month } の月間
leaderboard-best-days = 各自の上位{ $days }日分を合計します。
leaderboard-points-later = 今日の得点は<t:{ $time }:R>に反映されます。
leaderboard-no-points = ここではまだ誰も得点していません。
leaderboard-absent-removed = { $name } さんは、このサーバーのランキングから除外されています。
champion-of-week = 🏆 **{ $crown ->
        [shared] 先週の同点チャンピオン
       *[sole] 先週のチャンピオン
    }**：{ $names }（{ $score }）
champion-of-month = 🏆 **{ $crown ->
        [shared] 先月の同点チャンピオン
       *[sole] 先月のチャンピオン
    }**：{ $names }（{ $score }）
champion-others = ほか{ $others }人
stats-crowns = 👑 王冠 · 日間：{ $day } · 週間：{ $week } · 月間：{ $month }

## The day's post in a server's channel

post-title = 🐀 **{ daily-title }** · { daily-closes }
post-nobody = まだ誰も終えていません。
post-quitters = 🏳️ { $people }人がギブアップしました。

## /stats

command-stats = 自分のデイリー、冒険、パズルのスター、レース、挑戦状の成績を見る
stats-daily-title = 📅 **デイリーの成績**
stats-daily = 挑戦：{ $played } · クリア：{ $won } · 連勝：{ $streak } · 最高連勝：{ $best }
stats-daily-none = まだありません。今日の問題は `/daily` でどうぞ。
stats-spread = クリア時のパーとの差：
spread-at-par = パーちょうど
spread-within = +{ $percent }%以内
spread-beyond = +{ $percent }%超
stats-puzzles-title = ⭐ **パズルのスター**
stats-level = { $level }：{ $solved }問で { $stars } ⭐
stats-puzzles-none = まだありません。`/puzzle` で始められます。
stats-races-title = 🏁 **過去30日間のレース**
stats-races = 出場：{ $raced } · 優勝：{ $won }
stats-races-none = まだありません。`/race` で開けます。

## /settings

command-settings = このサーバーでのMaze Ratの設定を確認・変更する
option-recap = 毎日、昨日の上位者を発表するかどうか
option-default-look = 自分で選んでいないメンバーに使う、ボードの表示方法
option-language = 公開のボードとメッセージの言語
option-strike = メンバー1人を、このサーバーの今日のランキングから除外する
choice-recap = { $recap ->
        [off] オフ
        [no-channel] オン（専用チャンネルなし）
       *[on] オン
    }
choice-no-default = 指定なし
choice-language = { $name }
settings-title = ⚙️ **このサーバーの設定**
settings-recap = 朝の結果発表：**{ $value }**
settings-look = 未選択のメンバー向けの表示：**{ $value }**
settings-language = 公開メッセージの言語：**{ $value }**
settings-saved = 保存しました。
settings-struck = <@{ $id }> さんを、このサーバーの今日のランキングから除外しました。
settings-denied = `/settings` を使えるのは「サーバー管理」権限のある人だけです。
settings-need-server = `/settings` はサーバーの中でのみ使えます。
option-channel = ボットがデイリーを自動で投稿するチャンネル
option-remove = メンバー1人を、戻すまでこのサーバーの全ランキングから除外する
option-restore = 除外したメンバーを、このサーバーのランキングに戻す
settings-removed = <@{ $id }> さんを、このサーバーの全ランキングから除外しました。`/settings restore:` で戻せます。
settings-restored = <@{ $id }> さんを、このサーバーのランキングに戻しました。
settings-not-removed = <@{ $id }> さんは無期限の除外を受けていないため、変更はありません。今日だけの除外は取り消せません。
settings-channel = デイリーのチャンネル：<#{ $id }>
settings-no-channel = デイリーのチャンネル：**なし**
permission-view-channel = 「チャンネルを見る」
permission-send-messages = 「メッセージを送信」
channel-lacks = 設定は変更していません。<#{ $id }> でボットに { $missing } の権限がありません。許可してから、もう一度お試しください。
channel-needs-install = 設定は変更していません。自動で投稿できるのは、ボットを追加したサーバーだけです。
channel-fallback = 投稿できるようになるまでは、その日最初の `/daily` で結果を発表します。`/settings channel:` で再試行できます。
channel-gone = ⚠️ そのチャンネルは存在しません。 { channel-fallback }
channel-forbidden = ⚠️ ボットが投稿できません。{ permission-view-channel }と{ permission-send-messages }の権限が必要です。 { channel-fallback }
channel-refused = ⚠️ Discordに投稿を拒否されました。AutoModのルールが原因かもしれません。 { channel-fallback }

## /help

command-help = 遊び方を見る
help-how-to-play = { "**" }遊び方**
help-commands = { "**" }コマンド**
help-play-this-maze = - **{ $name }**（メッセージの「アプリ」から）：コードブロック、ファイル、ボードの迷路で遊ぶ

## Its pages

button-help-mazes = 迷路
button-help-commands = コマンド
button-help-puzzles = パズル
button-help-races = レース
button-help-daily = デイリー
button-help-drawing = 自作の迷路
help-mazes =
    { "**" }迷路**
    矢印ボタンで出口を目指そう。チャンネルにいる人なら誰でも動かせます。
    - 「**移動**」で、1マスずつ進むか、次の分かれ道までダッシュするかを切り替えます。
    - 「**{ button-type }**」で、`4r 2d` のようにまとめて動かせます。
    - 操作のないまま10分たつまでは、ゲームを終了したり答えを表示したりできるのは、開始した人とモデレーターだけです。

    { "**" }記号**
    ゲーム：`*` あなた · `E` 出口 · `.` 足あと · `#` か `|` 壁 · `~` 霧
    自動探索：`^ > v <` ネズミ · `*` ルート · `-` 引き返した道・探索済み · `.` 未探索
help-puzzles =
    { "**" }パズル**
    `/puzzle` で始めます。`kind` と `level` を選ぶか、`cat-hard-brie` のようなコードを指定してください。
    `kind:mix` は、次の仕掛けを2つか3つ組み合わせます：
    { $rules }

    `/journey` では、100ステージで仕掛けを1つずつ学べます。7つクリアすると次のワールドが開きます。
    パーは、クリアできる最少の手数です。「**{ button-undo }**」は操作を1回、「**{ button-restart }**」はすべて取り消します。「**{ button-hint }**」は最善の一手を教えてくれますが、手助けとして数えます。
    手助けなしでパーなら ⭐⭐⭐、パーの1.5倍以内なら ⭐⭐、それ以外のクリアは ⭐ です。合計は `/stats` で見られます。
help-races =
    { "**" }レース**
    `/race` で、迷路やパズルを最大25人で競うロビーを開きます。
    - 「**{ button-join }**」で非公開のボードが開きます。「**{ button-start }**」でカウントダウンが始まり、全員のボードに同じ迷路が出ます。
    - 最初に脱出した人の勝ち。途中の順位はチャンネルで観戦できます。
    - ネズミも走るので、1人でも遊べます。`rat` で本気にさせたり、不参加にしたりできます。
    - 全員が脱出かリタイアをしたとき、最初の人の脱出から1分（パズルは3分）たったとき、または開始から10分でレースは終了します。
    - 「**{ button-rematch }**」は、勝利数を引き継いで新しい迷路で競います。
    - `/race rounds:5` でカップ戦になります。ラウンドごとに得点が入り、合計が最も高い人が優勝です。
help-daily =
    { "**" }デイリー**
    `/daily` は全員同じパズルで、チャンスは1回。締切は盤面に表示されます。
    - 木・日はネコ、ほかの曜日はミックスです。月曜はやさしく、金～日は難しめ。
    - 手数が最も少ない人が優勝で、同じなら王冠を分け合います。「**{ button-undo }**」や「**{ button-restart }**」でも手数は戻らないので、先を読んで動こう。
    - クリアの得点は 100 × パー ÷ 手数。週間は上位5日分、月間は上位20日分の合計です。
    - `/leaderboard` で順位を、`/stats` で連勝と王冠を、「**{ button-yesterday }**」で答えを見られます。
    - 「**{ button-share }**」は、挑戦の始めから終わりまでをカードにして投稿します：🟩 戻さなかった手、🔴 戻した手、🔶 両方あり、➖ 記録なし。
help-drawing =
    { "**" }自作の迷路**
    壁は `#`、床はドットかスペース、スタートは `S`、出口は `E` で描きます（すべて半角）：
    { $example }
    - コードブロックで投稿し、そのメッセージの「アプリ」から **Play this maze** を選びます。
    - テキストファイルに保存して、`/maze`・`/solve`・`/race` の `file` に指定してもOKです。
    - パズルにするには、仕掛けを描き加えます：{ $parts }。
    - ほかの記号や絵文字、表計算のデータも使えます。読み方がはっきりしないときは、Botが候補を表示します。
button-help-privacy = プライバシー
help-privacy =
    { "**" }プライバシー**
    - Botは、ゲーム、成績、スター、下書き、挑戦状と一緒にあなたのDiscord IDを保存します。デイリー、レース、挑戦状をプレイした場所では名前も保存します。
    - 読むのは、あなたが指定したメッセージだけです。ファイルからは迷路とファイル名だけを保存します。
    - ゲーム、自動探索、レースは終了の30日後に、下書きと挑戦状は30日間使われないと削除されます。成績、スター、名前は、あなたが削除するまで残ります。
    - `/forget` でデータを削除でき、残るものがあればお知らせします。Discord上のメッセージと運営者のバックアップは対象外です。
help-support = 問題の報告やデータについてのお問い合わせ：<{ $url }>
help-support-unset = 問題の報告やデータについてのお問い合わせは、このBotの運営者までお願いします。

## Commands, options and choices

command-maze = 迷路を始める。プレイ中の迷路があれば再表示する
command-puzzle = ネコを出し抜く、木箱を押す、氷をすべる、ミックスに挑む
command-solve = ネズミが迷路を解くようすを1歩ずつ見る
command-compare = 1つの迷路で、すべての解法を比べる
command-forget = Botが保存しているあなたのデータをすべて削除する
option-name = 迷路の名前、または medium-cheese のようなコード
option-size = このサイズでランダムな迷路を作る
option-file = 自作の迷路（テキストファイルまたは画像）
option-legend = ファイルの読み方を示す凡例。例：wall=1 start=2 exit=9,14
option-fog = まだ見ていない場所を霧で隠す
option-private = 自分だけに表示する
option-look = ボードの表示方法。次回からもこの表示になります
option-solo = ボードは全員に見せて、動かすのは自分だけにする
option-generator = 新しい迷路を作るアルゴリズム
option-loops = 新しい迷路のループの数
option-algorithm = 探索の方法（省略すると right-hand）
option-speed = 進む速さ。「一時停止」ならスタートで待ちます
option-kind = パズルの種類
option-level = 新しいパズルの難易度
option-puzzle-name = cat-hard-brie のようなパズルのコード
option-puzzle-file = 自作のパズル（ネコは C、チーズは o などで描いたテキストファイル）
choice-size = { $size ->
        [small] 小
        [large] 大
        [huge] 特大
       *[medium] 中
    }（{ $width } × { $height }）
choice-look = { $look ->
        [words] ことば
        [emoji] 絵文字
        [picture] 画像
       *[text] テキスト
    }
choice-speed = { $speed ->
        [fast] はやい
        [slow] ゆっくり
        [paused] 一時停止
       *[normal] ふつう
    }
choice-kind = { $kind ->
        [mix] ミックス
        [cheese] チーズ
        [ice] 氷
       *[cat] ネコ
    }
choice-level = { $level ->
        [medium] 中級
        [hard] 上級
       *[easy] 初級
    }
choice-algorithm = { $name ->
        [right-hand] { $name }（右手法）
        [left-hand] { $name }（左手法）
        [tremaux] { $name }（トレモー法）
        [bfs] { $name }（幅優先探索）
        [astar] { $name }（A*探索）
        [dfs] { $name }（深さ優先探索）
        [pledge] { $name }（プレッジ法）
        [dead-ends] { $name }（行き止まり埋め）
       *[other] { $name }
    }
choice-generator = { $name ->
        [backtracker] { $name }（穴掘り法）
        [prim] { $name }（プリム法）
        [kruskal] { $name }（クラスカル法）
        [wilson] { $name }（ウィルソン法）
        [binary-tree] { $name }（二分木法）
        [division] { $name }（再帰分割法）
       *[other] { $name }
    }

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

## 迷路の画像

picture-read = 画像をこのように読み取りました。青が壁、緑の丸がスタート、赤い四角が出口です。
picture-unclear-ends = 画像からはスタートと出口を1つずつに絞れないため、推測しています。
picture-unclear-walls = 画像にはっきりしない壁があり、それによってルートが変わります。
picture-no-route = 画像のスタートと出口を結ぶルートがありません。読み違えたかもしれません。
picture-in-doubt = { $cause }`check --guesses` で候補を一覧できます。最有力の候補の凡例は { $legend } です。
picture-no-maze = この画像からは迷路を読み取れませんでした。読み取れるのは、線やブロックで描かれた正方形のマス目の迷路を真上から見た画像です。円形、六角形、斜めから撮った写真は読み取れません。
picture-too-big = 画像は最大 { $most } MB です。小さくしたものか、スクリーンショットを送ってください。
picture-too-many-pixels = この画像は { $width } × { $height } ピクセルですが、上限は { $most } メガピクセルです。小さくしたものか、スクリーンショットを送ってください。
picture-too-many-tiles = この画像の迷路は { $width } × { $height } マスですが、1辺は最大 { $most } マスです。
picture-damaged = この画像は壊れているか、途中で切れています。保存し直して送ってください。
reading-file-other-picture = この形式の画像は読み取れません。PNG、JPEG、WebP、GIF のいずれかで保存してください。
picture-no-pieces = 画像から読み取れるのは壁、スタート、出口だけで、このパズルの駒は読み取れません。パズルはテキストで送ってください。
picture-legend = 画像の凡例に使えるのは `start` と `exit` だけです。行と列で指定してください：`start=2,1 exit=20,21`
picture-end-on-wall = 画像の { $position } は壁です。行、列の順に、壁も含めて1から数えて指定してください。
picture-same-tile = 凡例のスタートと出口が同じマスです。
picture-not-attached = ここではルート入りの画像を添付できません。ネズミに道を案内させることはできます。
read-picture-as = 画像から { $width } × { $height } として読み込みました。スタートは{ $start }、{ $ending }。
alt-picture-reading = 壁を青でなぞり、スタートに緑の丸、出口に赤い四角を付けた画像。
alt-picture-route = 最短ルートがあれば、緑の丸から赤い四角まで赤で描いた画像。
help-solve-this-maze = - **{ $name }**（同じメニューから）：ネズミに解かせる、または画像にルートを描く

## When Discord does not take an answer

answer-refused = Botの返信がDiscordに拒否されました。返信の内容かファイル名が、このサーバーのAutoModに引っかかったのかもしれません。
answer-failed = Botの返信中にDiscordでエラーが起きました。返信が見当たらなければ、もう一度どうぞ。
answer-cut-short = 返信する前にBotが終了しました。復帰したら、もう一度どうぞ。
form-too-late = 時間がかかりすぎました。もう一度ボタンを押してください。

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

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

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

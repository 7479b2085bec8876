## The daily

command-daily = 今日のパズルか霧の迷路に挑戦する。全員同じ問題で、チャンスは1回
button-share = シェア
button-yesterday = 昨日の問題
button-play-daily = デイリーに挑戦
button-play-unranked = 順位なしで遊ぶ
button-yes-quit = はい、やめます
daily-title = デイリー { $date }
daily-terms = チャンスは**1回だけ**。手数が少ないほど上位で、同じなら今からのタイムで決まります。
daily-terms-of-puzzle = 「{ button-undo }」と「{ button-restart }」では手数は増えも減りもしません。ヒントとコードはなく、パーは終了後に表示。ほかの場所で解かないかどうかは、良心におまかせします。
daily-quit-question = **このデイリーをやめますか**？負けとして記録され、再挑戦はできません。
daily-barred = 記録は削除されていますが、今日のデイリーには挑戦済みです。次はUTCの0時（日本時間9時）に始まります。
daily-streak = 🔥 連勝：{ day-count }
daily-streak-sentence = { daily-streak }。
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
share-result = <@{ $id }> さん：{ $result }{ $rat ->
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
review-winner = 👑 ここでの優勝は <@{ $id }> さん、記録は{ $score }でした。

## /leaderboard

command-leaderboard = このサーバーのデイリーランキング。DMでは自分の直近1週間の成績
option-period = ランキングの期間（省略すると「今日」）
choice-period = { $period ->
        [yesterday] 昨日
        [week] 今週
        [all] 全期間
       *[today] 今日
    }
leaderboard-title-week = デイリー：{ $date } の週
leaderboard-title-all = デイリー：全期間
leaderboard-points-rule = クリアすると、{ $most }点から手数を引いた得点が入ります（最低{ $least }点）。
point-count = { $points }点
leaderboard-empty = ここではまだ誰もクリアしていません。
leaderboard-empty-past = ここでは誰もクリアしませんでした。
leaderboard-more = …ほか{ $more }人
leaderboard-own = <@{ $id }> さんは{ $score }で{ $place }位です。
leaderboard-absent-unplayed = <@{ $id }> さんの今日の順位はまだありません。ここで `/daily` をクリアするとランクインします。
leaderboard-absent-spent = <@{ $id }> さんは今日は挑戦済みで、ここでの順位はありません。次のデイリーはUTCの0時（日本時間9時）です。
leaderboard-absent-elsewhere = <@{ $id }> さんは今日のデイリーを別の場所でクリアしました。ここで `/daily` を使うと、その結果が反映されます。
leaderboard-absent-struck = <@{ $id }> さんは、このサーバーの今日のランキングから除外されています。
leaderboard-absent-unplaced = <@{ $id }> さんは、このランキングには入っていません。
leaderboard-streaks = 🔥 **連勝ランキング**
week-title = 🏆 **あなたの直近1週間**

## The recap

recap-title = 🌅 **昨日のデイリー { $date }**
recap-played = { $people }人が挑戦しました。
recap-streak = 🔥 このサーバーでは{ day-count }連続でクリア者が出ています。

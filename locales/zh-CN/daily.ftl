## The daily

command-daily = 挑战今天的谜题或迷雾迷宫：人人同题，每人一次机会
button-share = 分享
button-yesterday = 昨日回顾
button-play-daily = 玩每日挑战
button-play-unranked = 玩玩看，不计排名
button-yes-quit = 确定放弃
daily-title = 每日挑战 { $date }
daily-terms = 你只有**一次机会**。先比谁步数少，再比从现在起的用时。
daily-terms-of-puzzle = “{ button-undo }”和“{ button-restart }”不加步数，也不退还步数。没有提示和代码，标准步数结束后揭晓。不在别处先解，全凭自觉。
daily-quit-question = **要放弃这次每日挑战吗**？这会记为失败，而且没有第二次机会。
daily-barred = 虽然记录已删除，但你今天的每日挑战机会已经用过了。新的挑战在 UTC 零点（北京时间 8 点）开始。
daily-streak = 🔥 连胜：{ day-count }
daily-streak-sentence = { daily-streak }。
daily-next = 下一次每日挑战：<t:{ $time }:R>
daily-unranked = 那一天已经过去，所以不计排名。
daily-is-old = 今天的迷宫请用 `/daily`。
daily-is-gone = 那天的迷宫无法获取。今天的请用 `/daily`。

## Results

result-won = 用 { $score }通关
result-late = 用 { $score }通关，但已过期，不计排名
result-lost = 走了 { $score }后放弃
result-none = 没有成绩
share-title = 🐀 **Maze Rat 每日挑战 { $date }**
share-result = <@{ $id }> { $result }{ $rat ->
        [beaten] ，还赢了小老鼠。
       *[not] 。
    }
share-repeated = 你已经在这个频道分享过这次成绩了。

## Yesterday

review-walked = 你走了 { step-count }。
review-moved = 你用了 { move-count }。
review-not-played = 你没有参加。
review-won = 你走出去了，用时 { $time }。
review-late = 你走出去了，但已过期，不计排名。
review-lost = 你没能走出去。
review-place = 你在这里排第 { $place } 名。
review-own-route = 你走的正是最短路线。
review-line = 最优解之一：{ $moves }
review-line-waits = 最优解之一（{ $wait } 表示等待）：{ $moves }
review-winner = 👑 <@{ $id }> 以 { $score }在这里夺冠。

## /leaderboard

command-leaderboard = 本服务器的每日挑战排行榜；在私信中则显示你最近一周的成绩
option-period = 看哪个榜单（默认为“今天”）
choice-period = { $period ->
        [yesterday] 昨天
        [week] 本周
        [all] 总榜
       *[today] 今天
    }
leaderboard-title-week = 每日挑战：{ $date } 起的一周
leaderboard-title-all = 每日挑战：总榜
leaderboard-points-rule = 每次通关的得分为 { $most } 分减去步数，最低 { $least } 分。
point-count = { $points } 分
leaderboard-empty = 这里还没有人通关。
leaderboard-empty-past = 这里没有人通关。
leaderboard-more = ……还有 { $more } 人
leaderboard-own = <@{ $id }> 以 { $score }排第 { $place } 名。
leaderboard-absent-unplayed = <@{ $id }> 今天还没在这里上榜。在这里用 `/daily` 并通关即可上榜。
leaderboard-absent-spent = <@{ $id }> 已用掉今天的机会，没有在这里上榜。新的每日挑战在 UTC 零点（北京时间 8 点）开始。
leaderboard-absent-elsewhere = <@{ $id }> 已在别处通关今天的每日挑战。在这里用 `/daily` 就能把成绩带过来。
leaderboard-absent-struck = <@{ $id }> 已被移出本服务器今天的榜单。
leaderboard-absent-unplaced = <@{ $id }> 不在这个榜单上。
leaderboard-streaks = 🔥 **最长连胜**
week-title = 🏆 **你的最近一周**

## The recap

recap-title = 🌅 **昨天的每日挑战 { $date }**
recap-played = 共有 { $people } 人参加。
recap-streak = 🔥 本服务器已连续 { day-count }有人通关。

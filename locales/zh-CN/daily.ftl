## The daily

command-daily = 挑战今天的谜题：人人同题，每人一次机会
button-share = 分享
button-yesterday = 昨日回顾
button-play-daily = 玩每日挑战
button-play-unranked = 玩玩看，不计排名
button-yes-quit = 确定放弃
daily-title = 每日挑战 { $date }
daily-terms = 你只有**一次机会**。步数最少者获胜，不比用时。
daily-terms-of-puzzle = “{ button-undo }”和“{ button-restart }”不退还步数。不在别处先解，全凭自觉。
daily-quit-question = **要放弃吗**？没有第二次机会。
daily-barred = 虽然记录已删除，但你今天的每日挑战机会已经用过了。下一次：<t:{ $time }:R>
daily-streak = 🔥 连胜：{ day-count }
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
share-result = { $name } { $result }{ $rat ->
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
review-winner = 👑 { $names } 以 { $score }在这里{ $crown ->
        [shared] 并列夺冠
       *[sole] 夺冠
    }。

## /leaderboard

command-leaderboard = 本服务器的每日挑战排行榜；在私信中则显示你最近一周的成绩
option-period = 看哪个榜单（默认为“今天”）
choice-period = { $period ->
        [yesterday] 昨天
        [week] 本周
        [last-week] 上周
        [month] 本月
        [last-month] 上月
        [all] 总榜
       *[today] 今天
    }
leaderboard-title-week = 每日挑战：{ $date } 起的一周
leaderboard-title-all = 每日挑战：总榜
leaderboard-points-rule = 通关得分为 { $most } × 标准步数 ÷ 步数，最低 { $least } 分。
point-count = { $points } 分
leaderboard-empty = 这里还没有人通关。
leaderboard-empty-past = 这里没有人通关。
leaderboard-more = ……还有 { $more } 人
leaderboard-own = { $name } 以 { $score }排第 { $place } 名。
leaderboard-absent-unplayed = { $name } 今天还没在这里上榜。在这里用 `/daily` 并通关即可上榜。
leaderboard-absent-spent = { $name } 已用掉今天的机会，没有在这里上榜。下一次每日挑战：<t:{ $time }:R>
leaderboard-absent-elsewhere = { $name } 已在别处通关今天的每日挑战。在这里用 `/daily` 就能把成绩带过来。
leaderboard-absent-struck = { $name } 已被移出本服务器今天的榜单。
leaderboard-absent-unplaced = { $name } 不在这个榜单上。
leaderboard-streaks = 🔥 **最长连胜**
week-title = 🏆 **你的最近一周**

## The recap

recap-title = 🌅 **昨天的每日挑战 { $date }**
recap-played = 共有 { $people } 人参加。
recap-streak = 🔥 本服务器已连续 { day-count }有人通关。

## A daily's board. The first two share one short line with other news.

daily-closes = 截止：<t:{ $time }:R>
daily-off-briefly = 在此不计成绩
daily-off = 管理员已把你移出榜单，所以这次成绩在本服务器不计。
daily-par-later = 标准步数要到今天截止后才揭晓。
maze-is-the-daily = 这是今天的每日挑战，或与它非常相似。请用 `/daily` 挑战。截止后（<t:{ $time }:R>）才能用于别处。

## Points and champions

review-points = 得了 { point-count }。
month = { $year }/{ $month }
leaderboard-title-month = 每日挑战：{ $month } 月榜
leaderboard-best-days = 每人取最好的 { $days } 天。
leaderboard-points-later = 今天的得分公布时间：<t:{ $time }:R>
leaderboard-no-points = 这里还没有人得分。
leaderboard-absent-removed = { $name } 已被移出本服务器的榜单。
champion-of-week = 🏆 **{ $crown ->
        [shared] 上周并列冠军
       *[sole] 上周冠军
    }**：{ $names }（{ $score }）
champion-of-month = 🏆 **{ $crown ->
        [shared] 上月并列冠军
       *[sole] 上月冠军
    }**：{ $names }（{ $score }）
champion-others = 另外 { $others } 人
stats-crowns = 👑 王冠 · 日冠：{ $day } · 周冠：{ $week } · 月冠：{ $month }

## The day's post in a server's channel

post-title = 🐀 **{ daily-title }** · { daily-closes }
post-nobody = 还没有人完成。
post-quitters = 🏳️ { $people } 人已放弃。

## /forget

forget-bar = 一个带密钥的哈希值，用于防止重复参加今天的每日挑战，保留到 UTC 零点
forget-question =
    这会删除你的私人游戏和演示、每日挑战成绩和连胜、星星、竞速记录和外观选择，并从共享的游戏和演示中移除你的 ID。此操作无法撤销。
    如果你今天玩过，唯一会留下的是{ forget-bar }。
erased-wholly = 你的数据已删除，没有留下任何与你有关的信息。
erased-but-bar = 你的数据已删除。唯一留下的是{ forget-bar }。
erased-but-upload = 你的数据已删除。你分享过的迷宫，其墙壁布局会随所在的游戏或演示一起保留，但不含你的 ID 和文件名。
erased-bar-too = 另外还留有{ forget-bar }。
erased-meanwhile = 你在此操作进行期间删除了数据，因此操作已取消。

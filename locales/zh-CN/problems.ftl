## What can't be done

board-expired = 这个棋盘已过期，或数据已被删除。用 `/maze` 或 `/solve` 重新开始吧。
unknown-button = 机器人不认识这个按钮。用 `/maze` 或 `/solve` 重新开始吧。
unknown-command = 这个命令已经不存在了。`/help` 会列出现有的命令。
too-many-commands = 命令发得太快了。歇一歇，十秒后再试。
press-repeated = 同一次点击收到了两遍：似乎还有另一个机器人实例在运行。
fault-storage = 刚才的操作没有生效：数据库繁忙、已满或离线，无法保存。其他数据都还在，请稍后再试。
fault-busy = 机器人正忙着处理别的图片和迷宫，请过一分钟再试。
fault-other = 机器人这边出了点问题，请稍后再试。
fault-storage-unknown = 数据库繁忙、已满或离线，机器人无法确定刚才的操作是否已保存。请稍后先查看一下，再决定是否重试。

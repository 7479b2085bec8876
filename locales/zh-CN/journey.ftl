
## The journey

command-journey = 一百关的旅程，从第一步到精通
button-maze = 迷宫
button-journey = 旅程
button-daily = 每日挑战
button-map = 地图
button-skip-level = 跳过
button-hard-mix = 困难混合谜题
journey-title-of-world = 世界 { $world }：{ $name }
journey-world-1 = 食品间
journey-world-2 = 冰窖
journey-world-3 = 仓库
journey-world-4 = 地下室
journey-world-5 = 厨房
journey-world-6 = 工具棚
journey-world-7 = 墙里
journey-world-8 = 阁楼
journey-world-9 = 屋顶
journey-world-10 = 回家的路
journey-tally = ⭐ { $stars }/{ $most } · 已通关：{ $wins }/{ $levels }
journey-wins-needed = 再赢 { $wins } 关即可开启世界 { $world }。
journey-world-opened = 🔓 **{ $world }** 已开启。
journey-world-finished = 🏅 你完成了 **{ $world }**！
journey-finished =
    🏆 **小老鼠到家了。你完成了整个旅程！**
    一百关全部通关，获得 ⭐ { $stars }/{ $most }。“**{ button-hard-mix }**”随时为你准备新的谜题。
journey-best-kept = 你在这一关的最好成绩仍是 { $stars }。
journey-left = 你去了另一关。这一关的走法已保留。
journey-no-other-level = 没有其他未通关的关卡了。可以在“**{ button-map }**”里重玩任意一关。
journey-world-shut = 那个世界还没开启。在一个世界赢下七关即可开启下一个。
journey-not-finished = 一个世界的十关全部通关后，才能分享它的卡片。
journey-map-title = 🗺️ **你的旅程**
journey-map-key = 每一关的星星数；- 表示未通关
journey-map-here = 你现在位于 `{ $code }`。
journey-choose-level = 玩世界 { $world } 的一关
alt-map = 旅程地图，标有每一关的星星。{ $total }
journey-card = 🏅 { $name } 完成了 **{ $world }**！
journey-card-of-all = 🏆 { $name } 完成了 **整个旅程**！
journey-invitation = 还想玩？{ $command } 有一百关，每次教你一个新点子。
journey-not-counted = 这是旅程中的一关。只有通过 { $command } 游玩才计入旅程。

## What a world's first two levels teach, in one sentence

lesson-walk = 用方向按钮走到出口。
lesson-ice-stop = 想在冰上转弯，先滑到墙边停下。
lesson-crate-no-pull = 箱子只能推，不能拉。
lesson-one-key = 一把钥匙能同时打开所有的门。
lesson-wait = 按“**{ button-wait }**”留在原地，让猫先走。
lesson-crate-in-trap = 陷阱会抓住你，所以先把箱子推进去。
lesson-cat-in-trap = 把猫引进陷阱，两者会一起消失。
lesson-hole-again = 离开鼠洞再走回去，就能再钻一次。
lesson-door-holds-cat = 门不打开，猫就出不来。
lesson-crate-stops-slide = 把箱子放对位置，就能在冰上停下。
lesson-hole-behind-cat = 鼠洞能把你带到猫的身后。
lesson-crate-walls-cat = 猫过不了箱子。
lesson-all-together = 这里没有新机关，用上你学到的一切吧。

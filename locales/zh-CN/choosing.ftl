## Choosing a maze

rival-options = { $options } 都是用来选迷宫的，只能填其中一个。
legend-without-file = `legend` 用来说明如何读取 `file`。请附上文件，或去掉这个选项。
file-without-kind = 这个文件里没有机关，例如表示猫的 `C` 或表示奶酪的 `o`。请添加机关、指定 `kind:ice` 来滑冰，或用 `/maze` 来玩。
not-a-puzzle = { $name } 是普通迷宫，请用 `/maze` 来玩。{ puzzle-code-form }
no-such-puzzle = 没有叫 { $name } 的谜题。{ puzzle-code-form }
puzzle-code-form = 谜题代码由类型、难度和一个单词组成，如 `cat-hard-brie`。
puzzle-in-fog = 解谜需要看清全局，所以不能用 `fog`。请去掉这个选项。
no-such-maze = 没有叫 { $name } 的迷宫。可选的有 { $names }。也可以用代码：尺寸、连字符，再加最多 32 个字母或数字，如 `medium-cheese`。
other-count = 另外 { $others } 个
in-file = { $file }：{ $cause }
download-refused = 文件下载失败：Discord 返回了 { $status }。请重新上传。
download-timed-out = 文件下载失败：等待 10 秒后超时。请重新上传。
download-failed = 文件下载失败：连接出错。请重新上传。
message-has-no-maze = 这条消息里没有迷宫。需要有迷宫图、附件，或 `medium-brie` 这样的代码。
message-is-no-board = 这条消息不是游戏或演示的棋盘，没有可玩的迷宫。
maze-is-in-fog = 这个迷宫还在迷雾中，复制一份就剧透了。
maze-is-secret = 还有人没玩过这个迷宫，复制一份就剧透了。
legend-needs-upload = { $cause }如需提供图例，请用 `/maze file:` 上传迷宫。
guess = **可能是这样**（{ $number }/{ $total }）。下次可以填上图例 { $legend }。
guess-expired = 这个猜测已过期，或数据已被删除。请重新发送文件。

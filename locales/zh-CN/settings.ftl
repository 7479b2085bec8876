## /settings

command-settings = 查看或更改 Maze Rat 在本服务器的设置
option-recap = 是否每天公布昨天的前三名
option-default-look = 没选过外观的成员使用哪种棋盘外观
option-language = 公开棋盘和消息使用的语言
option-strike = 把一名成员移出本服务器今天的榜单
choice-recap = { $recap ->
        [off] 关闭
        [no-channel] 开启，不用专门频道
       *[on] 开启
    }
choice-no-default = 不指定
choice-language = { $name }
settings-title = ⚙️ **本服务器的设置**
settings-recap = 晨间战报：**{ $value }**
settings-look = 成员未选择时的外观：**{ $value }**
settings-language = 公开消息的语言：**{ $value }**
settings-saved = 已保存。
settings-struck = 已把 <@{ $id }> 移出本服务器今天的榜单。
settings-denied = 只有拥有“管理服务器”权限的人才能使用 `/settings`。
settings-need-server = `/settings` 只能在服务器里使用。
option-channel = 机器人自动发布每日挑战的频道
option-remove = 把一名成员移出本服务器的所有榜单，直到恢复为止
option-restore = 让被移出的成员回到本服务器的榜单
settings-removed = 已把 <@{ $id }> 移出本服务器的所有榜单，可用 `/settings restore:` 恢复。
settings-restored = <@{ $id }> 已回到本服务器的榜单。
settings-not-removed = <@{ $id }> 并未被长期移出，所以没有变化。只针对今天的移出无法撤销。
settings-channel = 每日挑战频道：<#{ $id }>
settings-no-channel = 每日挑战频道：**无**
permission-view-channel = “查看频道”
permission-send-messages = “发送消息”
channel-lacks = 设置未更改：机器人在 <#{ $id }> 缺少 { $missing } 权限。请授权后重试。
channel-needs-install = 设置未更改：机器人只能在已添加它的服务器里自动发布。
channel-fallback = 在能发布之前，战报会跟随每天第一次 `/daily`。用 `/settings channel:` 可重试。
channel-gone = ⚠️ 该频道已不存在。 { channel-fallback }
channel-forbidden = ⚠️ 机器人无权在那里发布：需要{ permission-view-channel }和{ permission-send-messages }权限。 { channel-fallback }
channel-refused = ⚠️ Discord 拒绝了这条消息，可能是因为 AutoMod 规则。 { channel-fallback }

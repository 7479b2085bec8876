## /settings

command-settings = 查看或更改 Maze Rat 在本服务器的设置
option-recap = 每天第一次使用 /daily 时，是否公布昨天的前三名
option-default-look = 没选过外观的成员使用哪种棋盘外观
option-language = 公开棋盘和消息使用的语言
option-strike = 把一名成员移出本服务器今天的榜单
choice-recap = { $recap ->
        [off] 关闭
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

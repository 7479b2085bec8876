## /settings

command-settings = Show or change how Maze Rat behaves in this server
option-recap = Whether the bot posts yesterday's podium each day
option-default-look = How boards are drawn for members who have not chosen a look
option-language = The language of public boards and messages
option-strike = Take one member off this server's tables for today
choice-recap = { $recap ->
        [off] off
        [no-channel] on, with no channel of its own
       *[on] on
    }
choice-no-default = no default
# $name is a language's own name for itself. Leave this as it is.
choice-language = { $name }
settings-title = ⚙️ **This server's settings**
# Each $value is the label of a choice.
settings-recap = Morning recap: **{ $value }**
settings-look = Look, for members who have not chosen one: **{ $value }**
settings-language = Language of public messages: **{ $value }**
settings-saved = Saved.
settings-struck = <@{ $id }> is off this server's tables for today.
settings-denied = Only someone with Manage Server can use `/settings`.
settings-need-server = `/settings` is for a server, and this is not one.
option-channel = A channel where the bot posts the daily by itself
option-remove = Take one member off all of this server's tables, until restored
option-restore = Put a removed member back on this server's tables
settings-removed = <@{ $id }> is off all of this server's tables, until `/settings restore:`.
settings-restored = <@{ $id }> is back on this server's tables.
settings-not-removed = <@{ $id }> was not removed, so nothing has changed. A strike can't be taken back.
settings-channel = Channel for the daily: <#{ $id }>
settings-no-channel = Channel for the daily: **none**
permission-view-channel = View Channel
permission-send-messages = Send Messages
channel-lacks = Nothing was changed: in <#{ $id }> the bot lacks { $missing }. Allow that, and try again.
channel-needs-install = Nothing was changed: the bot can post by itself only in a server that has added it.
channel-fallback = Until a post goes up, the recap follows the day's first `/daily`. `/settings channel:` tries again.
channel-gone = ⚠️ That channel is gone. { channel-fallback }
channel-forbidden = ⚠️ The bot may not post there: it needs { permission-view-channel } and { permission-send-messages }. { channel-fallback }
channel-refused = ⚠️ Discord refused the post, perhaps by an AutoMod rule. { channel-fallback }

## /settings

command-settings = Show or change how Maze Rat behaves in this server
option-recap = Whether the day's first /daily posts yesterday's podium
option-default-look = How boards are drawn for members who have not chosen a look
option-language = The language of public boards and messages
option-strike = Take one member off this server's tables for today
choice-recap = { $recap ->
        [off] off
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

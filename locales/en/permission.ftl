## Who may do what

starter-named = its starter (<@{ $id }>)
starter-forgotten = its starter
# It ends each of the three refusals below. $instead is one of the `instead-` messages.
denied-until-idle = It takes { $starter }, someone with Manage Messages, or ten minutes with no move. { $instead }
denied-end-game =
    That would end a game in play: { $link }
    { denied-until-idle }
denied-spoil-game =
    That would spoil a game in play: { $link }
    { denied-until-idle }
denied-spoil-fog =
    That would spoil a fogged game in play, even in private: { $link }
    { denied-until-idle }
denied-control-run =
    That would interrupt someone else's run: { $link }
    It takes { $starter }, someone with Manage Messages, or ten minutes in which the rat has stood still. { $instead }
denied-move-solo = Only <@{ $id }> moves on this board. { $instead }
instead-button = You can have a private board of your own instead.
instead-wait = Try again once that game is over.
resume-starter-only = Only its starter, or someone with Manage Messages, can go on with this game.
resume-moderator-only = A moderator quit this game, so only someone with Manage Messages can go on with it.
board-not-yours = That board is someone else's private one.

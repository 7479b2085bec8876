## Who may do what

starter-named = son hôte (<@{ $id }>)
starter-forgotten = son hôte
denied-until-idle = Il faut être { $starter }, avoir la permission Gérer les messages, ou attendre dix minutes sans aucun coup. { $instead }
denied-end-game =
    Ça mettrait fin à une partie en cours : { $link }
    { denied-until-idle }
denied-spoil-game =
    Ça dévoilerait la solution d’une partie en cours : { $link }
    { denied-until-idle }
denied-spoil-fog =
    Même en privé, ça dévoilerait une partie en cours dans le brouillard : { $link }
    { denied-until-idle }
denied-control-run =
    Ça interromprait le parcours de quelqu’un d’autre : { $link }
    Il faut être { $starter }, avoir la permission Gérer les messages, ou attendre que le rat reste dix minutes immobile. { $instead }
denied-move-solo = <@{ $id }> joue en solo sur ce plateau. { $instead }
instead-button = À la place, tu peux avoir ton propre plateau privé.
instead-wait = Réessaie quand cette partie sera finie.
resume-starter-only = Pour reprendre cette partie, il faut être son hôte ou avoir la permission Gérer les messages.
resume-moderator-only = La modération a mis fin à cette partie : pour la reprendre, il faut la permission Gérer les messages.
board-not-yours = C’est le plateau privé de quelqu’un d’autre.

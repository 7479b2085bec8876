## Who may do what

starter-named = die Spielleitung (<@{ $id }>)
starter-forgotten = die Spielleitung
denied-until-idle = Das darf nur { $starter } oder jemand mit „Nachrichten verwalten“, nach zehn Minuten ohne Zug dann alle. { $instead }
denied-end-game =
    Das würde ein laufendes Spiel beenden: { $link }
    { denied-until-idle }
denied-spoil-game =
    Das würde die Lösung eines laufenden Spiels verraten: { $link }
    { denied-until-idle }
denied-spoil-fog =
    Das würde ein laufendes Spiel im Nebel verraten, selbst privat: { $link }
    { denied-until-idle }
denied-control-run =
    Das würde den Lauf einer anderen Person unterbrechen: { $link }
    Das darf nur { $starter } oder jemand mit „Nachrichten verwalten“, nach zehn Minuten Stillstand der Ratte dann alle. { $instead }
denied-move-solo = Auf diesem Brett zieht nur <@{ $id }>. { $instead }
instead-button = Du kannst stattdessen ein eigenes, privates Brett bekommen.
instead-wait = Versuch es noch mal, wenn das Spiel vorbei ist.
resume-starter-only = Dieses Spiel kann nur fortsetzen, wer es gestartet hat oder die Berechtigung „Nachrichten verwalten“ hat.
resume-moderator-only = Die Moderation hat dieses Spiel beendet, daher kann es nur jemand mit „Nachrichten verwalten“ fortsetzen.
board-not-yours = Das ist das private Brett einer anderen Person.

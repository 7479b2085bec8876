## Who may do what

starter-named = başlatan kişi (<@{ $id }>)
starter-forgotten = başlatan kişi
denied-until-idle = Bunu yalnızca { $starter } ya da Mesajları Yönet izni olan biri yapabilir; on dakika hamle olmazsa herkes yapabilir. { $instead }
denied-end-game =
    Bu, süren bir oyunu bitirir: { $link }
    { denied-until-idle }
denied-spoil-game =
    Bu, süren bir oyunun çözümünü ele verir: { $link }
    { denied-until-idle }
denied-spoil-fog =
    Bu, özel izlesen bile süren sisli bir oyunun çözümünü ele verir: { $link }
    { denied-until-idle }
denied-control-run =
    Bu, başkasının koşusunu böler: { $link }
    Bunu yalnızca { $starter } ya da Mesajları Yönet izni olan biri yapabilir; fare on dakika kıpırdamazsa herkes yapabilir. { $instead }
denied-move-solo = Bu tahtada yalnızca <@{ $id }> oynar. { $instead }
instead-button = İstersen kendine özel bir tahta açabilirsin.
instead-wait = O oyun bitince tekrar dene.
resume-starter-only = Bu oyunu yalnızca başlatan kişi ya da Mesajları Yönet izni olan biri sürdürebilir.
resume-moderator-only = Bu oyunu bir moderatör bitirdi; yalnızca Mesajları Yönet izni olan biri sürdürebilir.
board-not-yours = O tahta başkasının özel tahtası.

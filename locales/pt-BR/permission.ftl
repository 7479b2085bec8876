## Who may do what

starter-named = quem começou (<@{ $id }>)
starter-forgotten = quem começou
denied-until-idle = Só { $starter } ou alguém com a permissão Gerenciar mensagens pode fazer isso, a menos que se passem dez minutos sem jogadas. { $instead }
denied-end-game =
    Isso encerraria uma partida em andamento: { $link }
    { denied-until-idle }
denied-spoil-game =
    Isso daria spoiler de uma partida em andamento: { $link }
    { denied-until-idle }
denied-spoil-fog =
    Isso daria spoiler de uma partida com névoa em andamento, mesmo no privado: { $link }
    { denied-until-idle }
denied-control-run =
    Isso interromperia o percurso de outra pessoa: { $link }
    Só { $starter } ou alguém com a permissão Gerenciar mensagens pode fazer isso, a menos que o rato fique dez minutos parado. { $instead }
denied-move-solo = Só <@{ $id }> joga neste tabuleiro. { $instead }
instead-button = Se quiser, você pode ter um tabuleiro privado só seu.
instead-wait = Tente de novo quando essa partida acabar.
resume-starter-only = Só quem começou esta partida, ou alguém com a permissão Gerenciar mensagens, pode continuá-la.
resume-moderator-only = A moderação encerrou esta partida, então só alguém com a permissão Gerenciar mensagens pode continuá-la.
board-not-yours = Esse é o tabuleiro privado de outra pessoa.

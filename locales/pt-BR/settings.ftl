## /settings

command-settings = Veja ou mude como o Maze Rat se comporta neste servidor
option-recap = Se o primeiro /daily do dia posta o pódio de ontem
option-default-look = Como os tabuleiros são desenhados para quem não escolheu um visual
option-language = O idioma dos tabuleiros e das mensagens públicas
option-strike = Tire um membro dos rankings deste servidor por hoje
choice-recap = { $recap ->
        [off] desativado
       *[on] ativado
    }
choice-no-default = sem padrão
choice-language = { $name }
settings-title = ⚙️ **Configurações deste servidor**
settings-recap = Resumo da manhã: **{ $value }**
settings-look = Visual para quem não escolheu um: **{ $value }**
settings-language = Idioma das mensagens públicas: **{ $value }**
settings-saved = Salvo.
settings-struck = <@{ $id }> está fora dos rankings deste servidor por hoje.
settings-denied = Só alguém com a permissão Gerenciar servidor pode usar `/settings`.
settings-need-server = `/settings` é para servidores, e você não está em um agora.

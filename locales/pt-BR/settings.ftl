## /settings

command-settings = Veja ou mude como o Maze Rat se comporta neste servidor
option-recap = Se o bot posta todo dia o pódio de ontem
option-default-look = Como os tabuleiros são desenhados para quem não escolheu um visual
option-language = O idioma dos tabuleiros e das mensagens públicas
option-strike = Tire um membro dos rankings deste servidor por hoje
choice-recap = { $recap ->
        [off] desativado
        [no-channel] ativado, sem canal próprio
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
option-channel = Um canal onde o bot posta o desafio diário sozinho
option-remove = Tire um membro de todos os rankings deste servidor, até ser restaurado
option-restore = Devolva um membro removido aos rankings deste servidor
settings-removed = <@{ $id }> está fora de todos os rankings deste servidor, até `/settings restore:`.
settings-restored = <@{ $id }> voltou aos rankings deste servidor.
settings-not-removed = Não tinham removido <@{ $id }>, então nada mudou. A exclusão por um dia não pode ser desfeita.
settings-channel = Canal do desafio diário: <#{ $id }>
settings-no-channel = Canal do desafio diário: **nenhum**
permission-view-channel = Ver canal
permission-send-messages = Enviar mensagens
channel-lacks = Nada foi alterado. Em <#{ $id }> falta ao bot: { $missing }. Permita isso e tente de novo.
channel-needs-install = Nada foi alterado: o bot só pode postar sozinho em um servidor que o adicionou.
channel-fallback = Enquanto não der para postar, o resumo sai no primeiro `/daily` do dia. `/settings channel:` tenta de novo.
channel-gone = ⚠️ Esse canal não existe mais. { channel-fallback }
channel-forbidden = ⚠️ O bot não pode postar lá: ele precisa de { permission-view-channel } e { permission-send-messages }. { channel-fallback }
channel-refused = ⚠️ O Discord recusou a postagem, talvez por uma regra do AutoMod. { channel-fallback }

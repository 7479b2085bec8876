## /settings

command-settings = Consulta o cambia cómo se comporta Maze Rat en este servidor
option-recap = Si el bot publica cada día el podio de ayer
option-default-look = Cómo se dibujan los tableros para quienes no han elegido un estilo
option-language = El idioma de los tableros y mensajes públicos
option-strike = Quita a un miembro de las clasificaciones de este servidor por hoy
choice-recap = { $recap ->
        [off] desactivado
        [no-channel] activado, sin canal propio
       *[on] activado
    }
choice-no-default = sin definir
choice-language = { $name }
settings-title = ⚙️ **Ajustes de este servidor**
settings-recap = Resumen de la mañana: **{ $value }**
settings-look = Estilo para quienes no han elegido uno: **{ $value }**
settings-language = Idioma de los mensajes públicos: **{ $value }**
settings-saved = Guardado.
settings-struck = <@{ $id }> queda fuera de las clasificaciones de este servidor por hoy.
settings-denied = Solo alguien con el permiso Gestionar servidor puede usar `/settings`.
settings-need-server = `/settings` es para servidores, y ahora no estás en uno.
option-channel = Un canal donde el bot publica el reto diario por su cuenta
option-remove = Quita a un miembro de todas las clasificaciones de este servidor hasta que lo restaures
option-restore = Devuelve a un miembro quitado a las clasificaciones de este servidor
settings-removed = <@{ $id }> queda fuera de todas las clasificaciones de este servidor, hasta `/settings restore:`.
settings-restored = <@{ $id }> vuelve a las clasificaciones de este servidor.
settings-not-removed = No se había quitado a <@{ $id }>, así que nada cambia. La exclusión por un día no se puede deshacer.
settings-channel = Canal del reto diario: <#{ $id }>
settings-no-channel = Canal del reto diario: **ninguno**
permission-view-channel = Ver canal
permission-send-messages = Enviar mensajes
channel-lacks = No se cambió nada. En <#{ $id }> al bot le falta: { $missing }. Permítelo y vuelve a intentarlo.
channel-needs-install = No se cambió nada: el bot solo puede publicar por su cuenta en un servidor que lo haya añadido.
channel-fallback = Mientras no pueda publicar, el resumen sigue al primer `/daily` del día. `/settings channel:` lo reintenta.
channel-gone = ⚠️ Ese canal ya no existe. { channel-fallback }
channel-forbidden = ⚠️ El bot no puede publicar ahí: necesita { permission-view-channel } y { permission-send-messages }. { channel-fallback }
channel-refused = ⚠️ Discord rechazó la publicación, quizá por una regla de AutoMod. { channel-fallback }

## /settings

command-settings = Consulta o cambia cómo se comporta Maze Rat en este servidor
option-recap = Si el primer /daily del día publica el podio de ayer
option-default-look = Cómo se dibujan los tableros para quienes no han elegido un estilo
option-language = El idioma de los tableros y mensajes públicos
option-strike = Quita a un miembro de las clasificaciones de este servidor por hoy
choice-recap = { $recap ->
        [off] desactivado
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

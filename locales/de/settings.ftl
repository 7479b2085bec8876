## /settings

command-settings = Zeig oder ändere die Einstellungen von Maze Rat auf diesem Server
option-recap = Ob das erste /daily des Tages das Podium von gestern postet
option-default-look = Wie Bretter für Mitglieder aussehen, die keine Ansicht gewählt haben
option-language = Die Sprache öffentlicher Bretter und Nachrichten
option-strike = Streich ein Mitglied für heute aus den Ranglisten dieses Servers
choice-recap = { $recap ->
        [off] aus
       *[on] an
    }
choice-no-default = keine Vorgabe
choice-language = { $name }
settings-title = ⚙️ **Einstellungen dieses Servers**
settings-recap = Rückblick am Morgen: **{ $value }**
settings-look = Ansicht für Mitglieder, die keine gewählt haben: **{ $value }**
settings-language = Sprache öffentlicher Nachrichten: **{ $value }**
settings-saved = Gespeichert.
settings-struck = <@{ $id }> ist für heute aus den Ranglisten dieses Servers gestrichen.
settings-denied = Für `/settings` brauchst du die Berechtigung „Server verwalten“.
settings-need-server = `/settings` geht nur auf einem Server.

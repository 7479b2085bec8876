## /settings

command-settings = Zeig oder ändere die Einstellungen von Maze Rat auf diesem Server
option-recap = Ob der Bot jeden Tag das Podium von gestern postet
option-default-look = Wie Bretter für Mitglieder aussehen, die keine Ansicht gewählt haben
option-language = Die Sprache öffentlicher Bretter und Nachrichten
option-strike = Streich ein Mitglied für heute aus den Ranglisten dieses Servers
choice-recap = { $recap ->
        [off] aus
        [no-channel] an, ohne eigenen Kanal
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
option-channel = Ein Kanal, in dem der Bot das Tagesrätsel von selbst postet
option-remove = Entferne ein Mitglied bis auf Weiteres aus allen Ranglisten dieses Servers
option-restore = Nimm ein entferntes Mitglied wieder in die Ranglisten auf
settings-removed = <@{ $id }> ist aus allen Ranglisten dieses Servers entfernt, bis zu `/settings restore:`.
settings-restored = <@{ $id }> steht wieder in den Ranglisten dieses Servers.
settings-not-removed = <@{ $id }> war nicht entfernt, also ändert sich nichts. Eine Streichung für heute lässt sich nicht zurücknehmen.
settings-channel = Kanal für das Tagesrätsel: <#{ $id }>
settings-no-channel = Kanal für das Tagesrätsel: **keiner**
permission-view-channel = „Kanal anzeigen“
permission-send-messages = „Nachrichten senden“
channel-lacks = Nichts wurde geändert. In <#{ $id }> fehlt dem Bot: { $missing }. Erlaube das und versuch es noch einmal.
channel-needs-install = Nichts wurde geändert: Der Bot kann nur auf Servern von selbst posten, die ihn hinzugefügt haben.
channel-fallback = Bis ein Beitrag gelingt, folgt der Rückblick auf das erste `/daily` des Tages. `/settings channel:` versucht es erneut.
channel-gone = ⚠️ Diesen Kanal gibt es nicht mehr. { channel-fallback }
channel-forbidden = ⚠️ Der Bot darf dort nicht posten: Er braucht { permission-view-channel } und { permission-send-messages }. { channel-fallback }
channel-refused = ⚠️ Discord hat den Beitrag abgelehnt, vielleicht wegen einer AutoMod-Regel. { channel-fallback }

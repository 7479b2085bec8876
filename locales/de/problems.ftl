## What can't be done

board-expired = Dieses Brett ist abgelaufen, oder seine Daten wurden gelöscht. Fang mit `/maze` oder `/solve` neu an.
unknown-button = Diesen Button kennt der Bot nicht. Fang mit `/maze` oder `/solve` neu an.
unknown-command = Diesen Befehl gibt es nicht mehr. `/help` zeigt alle aktuellen.
too-many-commands = Das sind zu viele Befehle auf einmal. Mach langsam und versuch es in zehn Sekunden noch mal.
press-repeated = Ein Klick kam doppelt an: Offenbar läuft der Bot noch ein zweites Mal.
fault-storage = Das hat nicht gezählt: Die Datenbank ist ausgelastet, voll oder ausgefallen, daher wurde es nicht gespeichert. Sonst ist nichts verloren. Versuch es gleich noch mal.
fault-busy = Der Bot ist mit anderen Bildern und Labyrinthen beschäftigt. Versuch es in einer Minute noch mal.
fault-other = Beim Bot ist etwas schiefgelaufen. Versuch es gleich noch mal.
fault-storage-unknown = Die Datenbank ist ausgelastet, voll oder ausgefallen, und der Bot weiß nicht, ob das gespeichert wurde. Sieh gleich noch mal nach, bevor du es wiederholst.

## Choosing a maze

rival-options = { $options } wählen jeweils ein Labyrinth. Gib nur eins davon an.
legend-without-file = `legend` erklärt, wie die Datei in `file` zu lesen ist. Häng eine an oder lass die Legende weg.
file-without-kind = Diese Datei enthält keine Elemente wie `C` für eine Katze oder `o` für Käse. Füge welche hinzu, gib `kind:ice` zum Rutschen an oder spiele sie mit `/maze`.
not-a-puzzle = { $name } ist ein normales Labyrinth, das du mit `/maze` spielst. { puzzle-code-form }
no-such-puzzle = Es gibt kein Rätsel namens { $name }. { puzzle-code-form }
puzzle-code-form = Ein Rätselcode besteht aus Art, Stufe und einem Wort, etwa `cat-hard-brie`.
puzzle-in-fog = Ein Rätsel plant man mit Blick aufs Ganze, daher gibt es hier kein `fog`. Lass das weg.
no-such-maze = Es gibt kein Labyrinth namens { $name }. Es gibt { $names }. Ein Code geht auch: eine Größe, ein Bindestrich und bis zu 32 Buchstaben oder Ziffern, etwa `medium-cheese`.
other-count = { $others ->
        [one] { $others } weiteres
       *[other] { $others } weitere
    }
in-file = { $file }: { $cause }
download-refused = Die Datei ließ sich nicht herunterladen: Discord hat mit { $status } geantwortet. Lade sie noch mal hoch.
download-timed-out = Die Datei ließ sich nicht herunterladen: Zeitüberschreitung nach 10 s. Lade sie noch mal hoch.
download-failed = Die Datei ließ sich nicht herunterladen: Die Verbindung ist fehlgeschlagen. Lade sie noch mal hoch.
message-has-no-maze = Diese Nachricht enthält kein Labyrinth. Sie braucht eine Zeichnung, eine angehängte Datei oder einen Code wie `medium-brie`.
message-is-no-board = Diese Nachricht ist kein Brett eines Spiels oder Laufs, also gibt es kein Labyrinth zu spielen.
maze-is-in-fog = Dieses Labyrinth liegt im Nebel, und eine Kopie würde es verraten.
maze-is-secret = Andere haben dieses Labyrinth noch vor sich, und eine Kopie würde es verraten.
legend-needs-upload = { $cause } Um eine Legende anzugeben, lade das Labyrinth mit `/maze file:` hoch.
guess = **Vielleicht so?** ({ $number } von { $total }) Gib nächstes Mal die Legende { $legend } an.
guess-expired = Dieser Vorschlag ist abgelaufen, oder seine Daten wurden gelöscht. Schick die Datei noch mal.

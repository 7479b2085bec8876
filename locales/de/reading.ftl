## How a maze file was read

read-as = Gelesen als { $width } × { $height }, Wände { $walls }; Start in { $start }; { $ending }.
read-tile = Zeile { $row }, Spalte { $column }
read-no-exit = es gibt keinen Ausgang
read-exits = { $count ->
        [1] Ausgang in { $tile }
       *[other] { $count } Ausgänge, der erste in { $tile }
    }
read-unreachable = { $count ->
        [1] { $exits }; der Ausgang ist unerreichbar
       *[other] { $exits }; keiner ist erreichbar
    }
read-route = { $exits }; kürzester Weg { step-count }
read-par = { $exits }; Par { move-count }

## Parts of the refusals below. `S`, `E`, `#` and `.` are what people type: keep them as they are.

reading-place = Zeile { $line }, Spalte { $column }
reading-space = das Leerzeichen
reading-more = { $count ->
        [one] { $count } weiteres
       *[other] { $count } weitere
    }
reading-symbol-at = { $symbol } ({ $place })
reading-with-guess = { $cause } Oder gib eine Legende an; { $legend } könnte passen.

## A file that is not a maze's text

reading-too-big = Die Datei hat { $size } KiB, eine Labyrinthdatei darf aber höchstens { $most } KiB haben. Nimm eine kleinere.
reading-file-rich-text = Das ist formatierter Text (RTF). Speichere ihn als reinen Text: Wähle in TextEdit „Format“, dann „In reinen Text umwandeln“.
reading-file-pdf = Das ist ein PDF. Kopiere das Labyrinth in einen Texteditor und speichere es als reinen Text.
reading-file-picture = Das ist ein Bild. Tippe das Labyrinth mit `#` für Wände, `S` für den Start und `E` für den Ausgang ab und speichere es als reinen Text.
reading-file-word = Das ist ein Word-Dokument. Speichere es als reinen Text (.txt).
reading-file-workbook = Das ist eine Excel-Arbeitsmappe. Speichere sie als reinen Text (.csv).
reading-file-office = Das ist ein Word- oder anderes Office-Dokument oder ein ZIP-Archiv. Speichere das Labyrinth als reinen Text (.txt oder .csv).
reading-not-utf8 = Das ist kein UTF-8-Text, siehe { $place }. Speichere das Labyrinth als reinen Text in UTF-8.
reading-invisible = In { $place } steht ein unsichtbares Zeichen, { $symbol }. Lösch es.
reading-no-grid = Darin ist kein Raster. Zeichne eins mit `#` für Wände, `S` für den Start und `E` für den Ausgang.
reading-words = In Zeile { $line } stehen Wörter, wo eine Reihe des Labyrinths sein sollte. Schick nur das Raster, mit höchstens einer Titelzeile.
reading-not-a-maze = Das sieht nicht wie ein Labyrinth aus: Es hat { $count } verschiedene Zeichen, darunter { $culprit }. Schick nur das Raster, mit `#` für Wände, Leerzeichen oder `.` für den Boden, `S` für den Start und `E` für den Ausgang.

## The shape of the grid

reading-too-wide = Zeile { $line } hat mehr als die erlaubten { $most } Felder. Nimm ein schmaleres Labyrinth, mit einer Reihe pro Zeile.
reading-too-tall = Das sind mehr als die erlaubten { $most } Reihen. Nimm ein kleineres Labyrinth und schreib sonst nichts in die Datei.
reading-too-small = Ein Labyrinth braucht mindestens zwei Reihen und zwei Spalten. Zeichne eine Reihe pro Zeile, mit `#` für Wände, `S` für den Start und `E` für den Ausgang.
reading-tab = In { $place } steht ein Tabulator, der beliebig viele Felder bedeuten könnte. Ersetze ihn durch Leerzeichen.
reading-not-a-tile = { $text } ({ $place }) ist kein Feld. Schreib jedes Feld als ein Zeichen, etwa `#` für Wand und `.` für Boden.
reading-wrong-size = Zeile { $line } gibt die Größe mit { $first } × { $second } an, aber das Raster misst { $width } × { $height }. Korrigiere die Angabe oder lösch sie.
reading-coordinates = Die Zahlen ab Zeile { $line } sehen wie Koordinaten aus, und deren Reihenfolge ist von Datei zu Datei verschieden. Lösch sie und markiere den Start mit `S` und den Ausgang mit `E`.
reading-uneven = Zeile { $line } hat { $length ->
        [one] { $length } Feld
       *[other] { $length } Felder
    }, Zeile { $model } aber { $usual }. Mach alle Reihen gleich lang.
reading-uneven-drawing = Zeile { $line } hat { $length } Zeichen, Zeile { $model } aber { $usual }, daher passen die Wände nicht aneinander. Mach alle Reihen gleich lang.
reading-blank-line = Zeile { $line } ist leer, mitten im Raster. Lösch sie und bleib bei einem Labyrinth pro Datei; falls sie ein Gang ist, zeichne den Boden mit `.`.
reading-lost-indent = Zeile { $line } beginnt weiter links als alle anderen, als hätte sie ihre Einrückung verloren. Richte die Reihen bündig aus oder zeichne den Boden mit `.`.
reading-indent-or-corridor = Ab Zeile { $line } beginnt jede Reihe mit Leerraum, der eine Einrückung oder ein Gang sein könnte. Entferne die Einrückung oder zeichne den Boden mit `.`.
reading-collapsed-message = Zeile { $line } ist kürzer als die anderen, und nirgends stehen zwei Leerzeichen nebeneinander: Vielleicht wurden sie beim Einfügen zusammengezogen. Schick das Labyrinth als Datei oder in einem Codeblock oder zeichne den Boden mit `.`.
reading-collapsed-file = Zeile { $line } ist kürzer als die anderen, und nirgends stehen zwei Leerzeichen nebeneinander: Vielleicht wurden sie beim Einfügen zusammengezogen. Ergänze die fehlenden Leerzeichen oder zeichne den Boden mit `.`.

## Wall and floor. $symbols is a list.

reading-foreign = Es ist unklar, was { $culprit } bedeutet: Neben den Markierungen enthält das Labyrinth { $symbols }. Nimm ein Zeichen für Wände und eins für den Boden, dazu `S` für den Start und `E` für den Ausgang.
reading-only-marks = Ein Labyrinth braucht ein Zeichen für Wände und ein anderes für den Boden, dieses enthält aber nur Markierungen. Zeichne die Wände mit `#` und den Boden mit `.`.
reading-one-symbol = Ein Labyrinth braucht ein Zeichen für Wände und ein anderes für den Boden, dieses enthält neben den Markierungen aber nur { $symbol }. Zeichne die Wände mit `#` und den Boden mit `.`.
reading-which-wall = Als Wand kommen { $symbols } infrage, und der Rand gibt keinen Aufschluss. Zeichne die Wände mit `#` und den Boden mit `.`.

## The start and the exit. $first, $second and $mark are reading-symbol-at.

reading-two-starts = Es gibt mehr als einen Start: { $first } und { $second }. Behalte einen.
reading-two-exits = Sowohl { $first } als auch { $second } könnte einen Ausgang markieren. Nimm für alle Ausgänge denselben Buchstaben, und für nichts sonst.
reading-a-without-b = { $mark } ist nur dann ein Start, wenn der Ausgang `B` ist. Markiere den Start mit `S` und den Ausgang mit `E`.
reading-unmarked-start = Es ist kein Start markiert, und { $gaps }. Markiere den Start mit `S`.
reading-unmarked-exit = Es ist kein Ausgang markiert, und { $gaps }. Markiere den Ausgang mit `E`.
reading-unmarked-both = Weder Start noch Ausgang ist markiert, und { $gaps }. Markiere den Start mit `S` und den Ausgang mit `E`.
reading-no-gap = der Rand hat keine Lücke
reading-wide-door = die Öffnung in { $place } könnte eine einzige breite Tür sein
reading-gaps = { $count ->
        [1] der Rand hat nur eine Lücke, in { $place }
       *[other] der Rand hat { $count } Lücken, die erste in { $place }
    }

## A legend, which says how to read a file. Its keys (wall, start, exit, lines) are never translated.

legend-example = Eine Legende sieht so aus: `wall=1 start=2 exit=9,14`.
legend-too-long = Diese Legende ist zu lang. { legend-example }
legend-unknown-key = { $entry } gehört nicht in eine Legende. { legend-example }
legend-key-twice = In der Legende steht `{ $key }` zweimal. Gib es nur einmal an.
legend-bad-end = In der Legende braucht { $entry } ein einzelnes Zeichen oder Zeile und Spalte, ab 1 gezählt. { legend-example }
legend-bad-lines = In der Legende braucht { $entry } die erste und letzte Zeile des Labyrinths, ab 1 gezählt, etwa `lines=2-10`.
legend-past-end = Laut Legende beginnt das Labyrinth in Zeile { $line }, aber die Datei endet vorher. Gib die Zeilen an, in denen das Labyrinth steht.
legend-absent-wall = Die Legende nennt als Wand { $walls }, aber das Labyrinth enthält nur { $symbols }. Gib die Wände so an, wie sie in der Datei stehen.
legend-absent-start = Die Legende nennt als Start { $symbol }, aber das kommt im Labyrinth nicht vor. Gib ein vorhandenes Zeichen an (Groß- und Kleinschreibung zählt) oder Zeile und Spalte.
legend-absent-exit = Die Legende nennt als Ausgang { $symbol }, aber das kommt im Labyrinth nicht vor. Gib ein vorhandenes Zeichen an (Groß- und Kleinschreibung zählt) oder Zeile und Spalte.
legend-outside-start = Der Start der Legende, { $position }, liegt außerhalb der { $height } Zeilen und { $width } Spalten des Labyrinths. Gib zuerst die Zeile an und zähle ab 1.
legend-outside-exit = Der Ausgang der Legende, { $position }, liegt außerhalb der { $height } Zeilen und { $width } Spalten des Labyrinths. Gib zuerst die Zeile an und zähle ab 1.
legend-on-wall = Die Legende setzt Start oder Ausgang auf eine Wand, in { $place }. Gib ein Bodenfeld an, die Zeile zuerst und ab 1 gezählt.
legend-same-tile = Start und Ausgang sind dasselbe Feld, in { $place }. Gib in der Legende zwei verschiedene Felder an.
reading-no-walls = Diese Tabelle hat keine Wände, denn eine CSV-Datei speichert keine Farben. Schreibe `x` in jede Zelle, die eine Wand ist, und speichere sie erneut.
reading-hidden-wall = { $mark } steht an der Stelle eines Unterstrichs. So ist unklar, ob darunter eine Wand ist, und das ändert den Weg. Zeichne die Räume breiter oder lass für Start und Ausgang Lücken im Rand.
legend-bad-under = In der Legende braucht { $entry } `start`, `exit`, `both` oder `none`: die Enden, unter denen eine Wand ist.
legend-bad-part = In der Legende braucht { $entry } genau ein Zeichen, wie in `cat=M`.
legend-absent-part = Die Legende enthält { $entry }, aber dieses Zeichen kommt im Labyrinth nicht vor. Gib eines an, das vorkommt, in derselben Schreibweise.

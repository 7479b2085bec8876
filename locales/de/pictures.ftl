
## Bilder von Labyrinthen

picture-read = So wurde das Bild gelesen: Wände in Blau, vom grünen Punkt zum roten Quadrat.
picture-unclear-ends = Das Bild zeigt nicht genau einen Start und einen Ausgang, darum sind diese geraten.
picture-unclear-walls = Einige Wände im Bild sind undeutlich, und der Weg hängt von ihnen ab.
picture-no-route = Im Bild führt kein Weg vom Start zum Ausgang. Vielleicht wurde es falsch gelesen.
picture-in-doubt = { $cause } `check --guesses` listet die Lesarten auf. Die wahrscheinlichste hat die Legende { $legend }.
picture-no-maze = In diesem Bild war kein Labyrinth zu erkennen. Es muss ein Labyrinth aus Linien oder Blöcken auf quadratischem Raster genau von oben zeigen: nicht rund, sechseckig oder schräg fotografiert.
picture-too-big = Ein Bild darf höchstens { $most } MB groß sein. Schick eine kleinere Kopie oder einen Screenshot davon.
picture-too-many-pixels = Das Bild hat { $width } × { $height } Pixel, erlaubt sind höchstens { $most } Megapixel. Schick eine kleinere Kopie oder einen Screenshot davon.
picture-too-many-tiles = Das Labyrinth im Bild hat { $width } × { $height } Felder, eine Seite darf aber höchstens { $most } haben.
picture-damaged = Das Bild ist beschädigt oder unvollständig. Speichere es neu und schick die neue Kopie.
reading-file-other-picture = Dieses Bildformat kann nicht gelesen werden. Speichere das Bild als PNG, JPEG, WebP oder GIF.
picture-no-pieces = Ein Bild liefert nur Wände, Start und Ausgang, aber keine Figuren für dieses Rätsel. Schick das Rätsel als Text.
picture-legend = Die Legende eines Bildes kennt nur `start` und `exit`, jeweils als Zeile und Spalte: `start=2,1 exit=20,21`.
picture-end-on-wall = Im Bild ist { $position } eine Wand. Gib zuerst die Zeile an, zähle ab 1 und zähle die Wände mit.
picture-same-tile = Die Legende setzt Start und Ausgang auf dasselbe Feld.
picture-not-attached = Das Bild mit dem Weg lässt sich hier nicht anhängen. Die Ratte kann den Weg trotzdem zeigen.
read-picture-as = Aus einem Bild gelesen als { $width } × { $height }; Start in { $start }; { $ending }.
alt-picture-reading = Das Bild mit blau nachgezeichneten Wänden, einem grünen Punkt am Start und einem roten Quadrat am Ausgang.
alt-picture-route = Das Bild mit dem kürzesten Weg, falls es einen gibt, in Rot von einem grünen Punkt zu einem roten Quadrat.
help-solve-this-maze = - **{ $name }**, ebenda: Schick die Ratte los oder zeichne den Weg in ein Bild

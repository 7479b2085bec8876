
## Why the rat made a move, and why parts don't make a puzzle

reason-line-goes = Sie geht { $way }.
reason-exit-barred-by-cheese = Sie geht { $way } auf den Ausgang, der noch zu ist.
reason-doors-open = Sie geht { $way } und nimmt den Schlüssel. Alle Türen öffnen sich.
reason-crate-pushed = Sie schiebt eine Kiste { $way }.
reason-crate-trapped = Sie schiebt eine Kiste { $way } in eine Falle. Beide verschwinden.
reason-cat-trapped = Sie geht { $way } und lockt eine Katze in eine Falle.
reason-hole-used = Sie geht { $way } in ein Mauseloch und kommt aus seinem Gegenstück heraus.
puzzle-stray = Hier steht { $letter }, das nicht in diese Art von Rätsel gehört. Nimm es heraus oder wähle die Art „Mix“.
puzzle-too-many = Ein Rätsel darf { $letter } höchstens { $most }-mal enthalten. Hier steht es { $count }-mal.
puzzle-door-without-key = Es gibt eine Tür, { $door }, aber keinen Schlüssel. Füge ihn mit { $key } hinzu.
puzzle-hole-without-twin = Ein Mauseloch braucht genau ein Gegenstück, also muss { $letter } zweimal vorkommen. Hier steht es { $count }-mal.
puzzle-unsolvable-mix = Dieses Rätsel ist unlösbar: Es gibt keinen Weg hinaus.
puzzle-too-intricate = Dieses Rätsel ist zu verzwickt, um es zu berechnen. Nimm Figuren oder Boden heraus.
puzzle-unknown-letter = { $letter } ist weder Wand, Boden, Start, Ausgang noch Baustein.
puzzle-uneven-row = Zeile { $row } ist nicht so lang wie die erste.
puzzle-count-start = Ein Rätsel braucht genau einen Start, markiert mit `S`. Dieses hat { $count }.
hint-too-intricate = Kein Tipp: von hier aus zu verzwickt.
recipe-puzzle-mix = Ein { $level ->
        [easy] leichter
        [hard] schwerer
       *[medium] mittelschwerer
    } Mix
reason-line-waits-for = Sie wartet. { $news }

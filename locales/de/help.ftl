## /help

command-help = So wird gespielt
help-how-to-play = { "**" }So wird gespielt**
help-commands = { "**" }Befehle**
help-play-this-maze = - **{ $name }**, bei einer Nachricht unter „Apps“: Spiel das Labyrinth aus ihrem Codeblock, Anhang oder Brett

## Its pages. A phone's row holds three labels of about ten letters.

button-help-mazes = Labyrinthe
button-help-commands = Befehle
button-help-puzzles = Rätsel
button-help-races = Rennen
button-help-daily = Tagesrätsel
button-help-drawing = Dein Labyrinth
help-mazes =
    { "**" }Labyrinthe**
    Lauf mit den Pfeilen zum Ausgang. Alle im Kanal dürfen ziehen.
    - **Tempo** wechselt zwischen einem Feld pro Klick und einem Sprint zur nächsten Kreuzung.
    - **{ button-type }** nimmt mehrere Züge auf einmal an, etwa `4r 2d`.
    - Ein Spiel beenden oder seine Lösung zeigen dürfen nur die Spielleitung (wer es gestartet hat) und die Moderation, nach zehn Minuten ohne Zug dann alle.

    { "**" }Zeichen**
    Im Spiel: `*` du · `E` Ausgang · `.` Spur · `#` oder `|` Wand · `~` Nebel
    Im Lauf: `^ > v <` die Ratte · `*` ihr Weg · `-` Irrweg oder erkundet · `.` unberührt
help-puzzles =
    { "**" }Rätsel**
    `/puzzle` startet eins. Wähle `kind` und `level` oder gib einen Code wie `cat-hard-brie` an.
    `kind:mix` verbindet zwei oder drei dieser Elemente:
    { $rules }

    `/journey` führt sie in hundert Leveln nacheinander ein. Sieben Siege öffnen die nächste Welt.
    Par ist die kleinste Zahl an Zügen, die zum Sieg reicht. **{ button-undo }** nimmt einen Klick zurück, **{ button-restart }** alle. **{ button-hint }** nennt den besten Zug und zählt als Hilfe.
    Ein Sieg mit Par und ohne Hilfe bringt ⭐⭐⭐, einer bis zum Anderthalbfachen des Pars ⭐⭐ und jeder andere ⭐. `/stats` zählt sie.
help-races =
    { "**" }Rennen**
    `/race` öffnet eine Lobby für bis zu 25 Personen, mit einem Labyrinth oder Rätsel.
    - **{ button-join }** gibt dir ein privates Brett. **{ button-start }** löst den Countdown aus, dann zeigt jedes Brett dasselbe Labyrinth.
    - Wer zuerst draußen ist, gewinnt, und der Kanal verfolgt den Zwischenstand.
    - Die Ratte rennt mit, also reicht eine Person. Mit `rat` machst du sie ehrgeizig oder lässt sie weg.
    - Ein Rennen endet, wenn alle draußen sind oder aufgegeben haben, eine Minute nachdem die erste Person draußen ist (bei Rätseln drei) oder nach zehn Minuten.
    - **{ button-rematch }** bringt ein neues Labyrinth und zählt die Siege weiter.
    - `/race rounds:5` macht daraus einen Pokal: Jede Runde bringt Punkte, und die meisten gewinnen.
help-daily =
    { "**" }Das Tagesrätsel**
    `/daily` ist für alle dasselbe Rätsel, und du hast einen Versuch. Auf dem Spielfeld steht, wann es endet.
    - Donnerstag und Sonntag kommt die Katze, sonst ein Mix. Montag ist leicht, Freitag bis Sonntag schwer.
    - Die wenigsten Züge gewinnen, bei Gleichstand wird die Krone geteilt. **{ button-undo }** und **{ button-restart }** erstatten nichts, also denk voraus.
    - Ein Sieg bringt 100 × Par ÷ Züge. Pro Woche zählen deine besten fünf Tage, pro Monat die besten zwanzig.
    - `/leaderboard` zeigt die Ranglisten, `/stats` deine Serie und Kronen. **{ button-yesterday }** zeigt die Lösung.
    - **{ button-share }** postet eine Karte deines Versuchs von Anfang bis Ende: 🟩 Züge, die blieben, 🔴 zurückgenommene Züge, 🔶 von beidem etwas, ➖ nicht aufgezeichnet.
help-drawing =
    { "**" }Dein Labyrinth**
    Zeichne Wände mit `#` und den Boden mit Punkten oder Leerzeichen, markiere den Start mit `S` und den Ausgang mit `E`:
    { $example }
    - Poste es in einem Codeblock und wähle dann bei der Nachricht unter „Apps“ **Play this maze**.
    - Oder speichere es als Textdatei und gib sie bei `/maze`, `/solve` oder `/race` als `file` an.
    - Für ein Rätsel zeichne Elemente hinein: { $parts }.
    - Andere Zeichen, Emojis und Tabellen gehen auch. Ist eine Datei unklar, macht der Bot Vorschläge.
button-help-privacy = Datenschutz
help-privacy =
    { "**" }Datenschutz**
    - Der Bot speichert deine Discord-ID mit deinen Spielen, Ergebnissen, Sternen, deinem Entwurf und deinen Herausforderungen. Deinen Namen speichert er dort, wo du das Tagesrätsel, ein Rennen oder eine Herausforderung spielst.
    - Er liest nur Nachrichten, auf die du ihn ansetzt. Von einer Datei behält er nur das Labyrinth und den Dateinamen.
    - Spiele, Läufe und Rennen werden 30 Tage nach ihrem Ende gelöscht, Entwürfe und Herausforderungen nach 30 Tagen ohne Nutzung. Ergebnisse, Sterne und dein Name bleiben, bis du sie löschst.
    - `/forget` löscht deine Daten und sagt dir, falls etwas bleibt. Nachrichten auf Discord und Sicherungen des Betreibers erreicht es nicht.
help-support = Probleme melden oder nach deinen Daten fragen: <{ $url }>
help-support-unset = Wende dich bei Problemen oder Fragen zu deinen Daten an die Person, die diesen Bot betreibt.

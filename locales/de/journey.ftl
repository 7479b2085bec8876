
## The journey

command-journey = Hundert Level, vom ersten Schritt bis zur Meisterschaft
button-maze = Labyrinth
button-journey = Reise
button-daily = Tagesrätsel
button-map = Karte
button-skip-level = Auslassen
button-hard-mix = Schwerer Mix
journey-title-of-world = Welt { $world }: { $name }
journey-world-1 = Speisekammer
journey-world-2 = Eishaus
journey-world-3 = Lager
journey-world-4 = Keller
journey-world-5 = Küche
journey-world-6 = Schuppen
journey-world-7 = Gemäuer
journey-world-8 = Dachboden
journey-world-9 = Dächer
journey-world-10 = Heimweg
journey-tally = { $stars } von { $most } ⭐ · Gelöst: { $wins } von { $levels }
journey-wins-needed = Noch { $wins ->
        [one] { $wins } Sieg
       *[other] { $wins } Siege
    } bis Welt { $world }.
journey-world-opened = 🔓 **{ $world }** ist offen.
journey-world-finished = 🏅 Du hast **{ $world }** geschafft!
journey-finished =
    🏆 **Die Ratte ist zu Hause. Du hast die Reise geschafft!**
    Alle hundert Level sind gelöst, mit { $stars } von { $most } ⭐. **{ button-hard-mix }** hat jederzeit ein neues Rätsel für dich.
journey-best-kept = Dein Bestwert hier bleibt { $stars }.
journey-left = Du bist zu einem anderen Level gewechselt. Deine Züge hier bleiben erhalten.
journey-no-other-level = Es ist kein anderes Level mehr zu lösen. Über **{ button-map }** kannst du jedes wiederholen.
journey-world-shut = Diese Welt ist noch nicht offen. Sieben Siege in einer Welt öffnen die nächste.
journey-not-finished = Eine Welt kannst du teilen, sobald alle zehn Level gelöst sind.
journey-map-title = 🗺️ **Deine Reise**
journey-map-key = Deine Sterne je Level; - ist ungelöst
journey-map-here = Du bist bei `{ $code }`.
journey-choose-level = Ein Level aus Welt { $world } spielen
alt-map = Eine Karte der Reise mit den Sternen jedes Levels. { $total }
journey-card = 🏅 { $name } hat **{ $world }** geschafft!
journey-card-of-all = 🏆 { $name } hat **die ganze Reise** geschafft!
journey-invitation = Lust auf mehr? { $command } hat hundert Level, eine Idee nach der anderen.
journey-not-counted = Das ist ein Level der Reise. Für sie zählt nur { $command }.

## What a world's first two levels teach, in one sentence

lesson-walk = Lauf mit den Pfeilen zum Ausgang.
lesson-ice-stop = Um auf Eis abzubiegen, rutsch erst gegen eine Wand.
lesson-crate-no-pull = Eine Kiste lässt sich schieben, aber nie zurückziehen.
lesson-one-key = Ein Schlüssel öffnet alle Türen auf einmal.
lesson-wait = Mit **{ button-wait }** bleibst du stehen, während die Katze zieht.
lesson-crate-in-trap = Eine Falle würde dich fangen, also schieb erst eine Kiste hinein.
lesson-cat-in-trap = Lock die Katze in die Falle, dann sind beide weg.
lesson-hole-again = Verlass ein Loch und betritt es wieder, um noch einmal hindurchzugehen.
lesson-door-holds-cat = Eine Tür, die zu bleibt, hält die Katze auf.
lesson-crate-stops-slide = Eine Kiste am richtigen Platz stoppt das Rutschen.
lesson-hole-behind-cat = Ein Loch kann dich hinter die Katze bringen.
lesson-crate-walls-cat = An einer Kiste kommt keine Katze vorbei.
lesson-all-together = Hier ist nichts neu: Nutze alles, was du gelernt hast.

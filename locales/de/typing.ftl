## The form for typed moves. The letters u, d, l, r and w are the same in every language.

form-title = Gib deine Züge ein
form-label = Züge
form-description = { $kind ->
        [cat] u = hoch, d = runter, l = links, r = rechts, w = warten. Jeder Buchstabe ist ein Zug.
        [ice] u = hoch, d = runter, l = links, r = rechts. Pro Buchstabe rutschst du einmal.
       *[other] u = hoch, d = runter, l = links, r = rechts. Jeder Buchstabe ist ein Feld.
    }
form-placeholder = rrrrdd oder 4r 2d
typed-overtaken = Nichts bewegt: Während du getippt hast, hat jemand anderes gezogen.
text-is-kept = { $problem } Mit **{ button-type }** bekommst du deinen Text zurück.

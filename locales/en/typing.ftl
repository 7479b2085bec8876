## The form for typed moves. The letters u, d, l, r and w are the same in every language.

# At most 45 characters, as is the label.
form-title = Type your moves
form-label = Moves
# At most 100 characters.
form-description = { $kind ->
        [cat] u is up, d down, l left, r right and w wait. Each is one move.
        [ice] u is up, d down, l left and r right. Each is one slide.
       *[other] u is up, d down, l left and r right. Each is one tile.
    }
form-placeholder = rrrrdd, or 4r 2d
typed-overtaken = Nothing moved: someone else moved while you typed.
text-is-kept = { $problem } Press **{ button-type }** to get your text back.

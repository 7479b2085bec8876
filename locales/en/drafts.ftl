
## Making a puzzle

command-make = Make a puzzle of your own
option-draft-name = Begin from a puzzle's code, such as cat-hard-brie
option-draft-size = Tiles a side, from 7 to 11
button-place = Place
button-line = Line
button-end-line = End line
button-redo = Redo
button-text = Text
button-new = New
button-harder = Harder
button-play-it = Play it
button-edit = Edit
button-edit-here = Edit here
fixture-wall = Wall
fixture-floor = Floor
fixture-start = Start
fixture-exit = Exit
draft-title = Your draft
draft-menu = What to place
draft-cursor = { $mark } is on { $under } · { $place }
draft-under-cursor = Under the cursor: { $name }.
alt-piece-cursor = The cursor is at { $place }.
draft-retired = Your draft goes on in another private message.
draft-gone = This draft has lapsed, or was erased. Begin another with `/make`.

## A draft's verdict, and its line of news. Each should fit one line of a phone.

verdict-par = Par { $par }
verdict-idle = { $names } { $count ->
        [one] doesn't
       *[other] don't
    } matter
verdict-pending = Working out par…
verdict-no-start = It has no start
verdict-no-exit = It has no exit
verdict-no-way-out = There is no way out
verdict-walled-off = { $name } walled off: no way out
verdict-door-without-key = A door has no key
verdict-hole-without-twin = A hole has no twin
verdict-too-intricate = Too intricate: take out some pieces
verdict-daily = Too like today's daily: no par yet
draft-tip-first = Move, choose in the menu, then **{ button-place }**.
draft-tip-line = **{ button-line }** places at every step of the cursor.
draft-tip-drawing = Drawing a line: each arrow places one more.
draft-edge = That is the edge.
draft-limit = { $name }: a puzzle has at most { $most }.
draft-nothing-to-undo = There is nothing to undo.
draft-nothing-to-redo = There is nothing to redo.
draft-replaced = **{ button-undo }** brings back the draft before this.
draft-caught-up = This board was behind. Press again.
draft-needs-par = That needs a draft with a par.
harder-done = Par was { $par }. **{ button-undo }** takes this back.
harder-none = Found nothing harder a few tiles away.
harder-overtaken = The draft changed first. Press **{ button-harder }** again.

## A draft's form. Its label holds 45 characters, and a description 100.

draft-form-label = Tiles
draft-form-description = One row a line, in these letters or in the board's emoji.
draft-form-slip = This is your text again. To let it go, send the form empty.
slip-is-kept = ⚠️ { $problem } **{ button-text }** has your text.
slip-empty = The text had no tiles, so nothing changed.
slip-stranger = { $mark } in row { $row } is no tile.
slip-uneven = Row { $row } is { $length } long, not { $width }.

## Keys, and where a window is

key-text-game = You are `*`, the exit is `E`{ $fog ->
        [yes] , fog is `~`
       *[no] { "" }
    }
window = Rows { $top }–{ $bottom } of { $height }, columns { $left }–{ $right } of { $width }. { $bearing }
bearing = The exit is { $legs }.
bearing-here = The exit is here.
bearing-none = No exit is marked.
bearing-leg = { $tiles } { $way ->
        [up] up
        [down] down
        [left] left
       *[right] right
    }

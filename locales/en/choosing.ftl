## Choosing a maze

rival-options = { $options } each choose a maze. Give only one of them.
legend-without-file = `legend` says how to read a `file`. Attach one, or leave it out.
file-without-kind = That file has no parts, such as `C` for a cat or `o` for cheese. Add some, give `kind:ice` to slide on it, or play it with `/maze`.
not-a-puzzle = { $name } is a plain maze, which `/maze` plays. { puzzle-code-form }
no-such-puzzle = There is no puzzle named { $name }. { puzzle-code-form }
puzzle-code-form = A puzzle's code is a kind, a level and a word, as in `cat-hard-brie`.
puzzle-in-fog = A puzzle is planned with all of it in view, so it takes no `fog`. Leave that out.
no-such-maze = There is no maze named { $name }. There are { $names }. A code works too: a size, a hyphen and up to 32 letters or digits, as in `medium-cheese`.
other-count = { $others ->
        [one] { $others } other
       *[other] { $others } others
    }
in-file = { $file }: { $cause }
download-refused = The file could not be downloaded: Discord answered { $status }. Upload it again.
download-timed-out = The file could not be downloaded: it timed out after 10 s. Upload it again.
download-failed = The file could not be downloaded: the connection failed. Upload it again.
message-has-no-maze = That message has no maze. It needs a drawing, an attached file, or a code such as `medium-brie`.
message-is-no-board = That message is not the board of a game or run, so it has no maze to play.
maze-is-in-fog = That maze is in fog, and a copy would give it away.
maze-is-secret = Others have yet to play that maze, and a copy would give it away.
legend-needs-upload = { $cause } To give a legend, upload the maze with `/maze file:`.
guess = **It might be this** ({ $number } of { $total }). Next time, give the legend { $legend }.
guess-expired = That guess has expired, or its data was erased. Send the file again.

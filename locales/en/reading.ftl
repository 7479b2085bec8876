## How a maze file was read

# $start is read-tile. $ending is one of the messages from read-no-exit to read-par.
read-as = Read as { $width } × { $height }, walls { $walls }; start at { $start }; { $ending }.
read-tile = row { $row }, column { $column }
read-no-exit = there is no exit
read-exits = { $count ->
        [1] exit at { $tile }
       *[other] { $count } exits, the first at { $tile }
    }
# Here and in the next two, $exits is read-exits.
read-unreachable = { $count ->
        [1] { $exits }; the exit can't be reached
       *[other] { $exits }; none can be reached
    }
read-route = { $exits }; shortest route { step-count }
read-par = { $exits }; par { move-count }

## Parts of the refusals below. `S`, `E`, `#` and `.` are what people type: keep them as they are.

# Every $place below: where something stands in the text.
reading-place = line { $line }, column { $column }
# Stands where a symbol such as `#` would.
reading-space = the space
# Ends a list of symbols: "`a`, `b` and 3 more".
reading-more = { $count } more
reading-symbol-at = { $symbol } at { $place }
# $cause is a whole refusal. A legend is text such as `wall=1 start=2`.
reading-with-guess = { $cause } Or give a legend; one that may fit is { $legend }.

## A file that is not a maze's text

reading-too-big = That file is { $size } KiB, and a maze file can be { $most } KiB at most. Use a smaller one.
reading-file-rich-text = That is rich text (RTF). Save it as plain text: in TextEdit, choose Format, then Make Plain Text.
reading-file-pdf = That is a PDF. Copy the maze into a text editor, and save it as plain text.
reading-file-picture = That is a picture. Type the maze with `#` for wall, `S` for the start and `E` for the exit, and save it as plain text.
reading-file-word = That is a Word document. Save it as plain text (.txt).
reading-file-workbook = That is an Excel workbook. Save it as plain text (.csv).
reading-file-office = That is a Word or other office document, or a ZIP archive. Save the maze as plain text (.txt or .csv).
reading-not-utf8 = That isn't UTF-8 text: see { $place }. Save the maze as plain text in UTF-8.
reading-invisible = There is an invisible character, { $symbol }, at { $place }. Delete it.
reading-no-grid = There is no grid in that. Draw one with `#` for wall, `S` for the start and `E` for the exit.
reading-words = Line { $line } has words where a row of the maze should be. Send only the grid, with one line of title at most.
# $count is over 12. $culprit is reading-symbol-at.
reading-not-a-maze = That doesn't look like a maze: it has { $count } different symbols, such as { $culprit }. Send only the grid, with `#` for wall, a space or `.` for floor, `S` for the start and `E` for the exit.

## The shape of the grid

reading-too-wide = The row on line { $line } has more than { $most } tiles, which is the limit. Use a narrower maze, with one row on each line.
reading-too-tall = That has more than { $most } rows, which is the limit. Use a smaller maze, with nothing else in the file.
reading-too-small = A maze needs at least two rows and two columns. Draw one row on each line, with `#` for wall, `S` for the start and `E` for the exit.
reading-tab = There is a tab at { $place }, which could stand for any number of tiles. Replace it with spaces.
reading-not-a-tile = { $text } at { $place } is not a tile. Write each tile as one symbol, such as `#` for wall and `.` for floor.
reading-wrong-size = Line { $line } gives the size as { $first } × { $second }, but the grid is { $width } × { $height }. Correct the size, or delete it.
reading-coordinates = The numbers from line { $line } on look like coordinates, and files differ on their order. Delete them, and mark the start `S` and the exit `E`.
reading-uneven = { $length ->
        [one] The row on line { $line } has { $length } tile, but the one on line { $model } has { $usual }. Make every row the same length.
       *[other] The row on line { $line } has { $length } tiles, but the one on line { $model } has { $usual }. Make every row the same length.
    }
reading-uneven-drawing = { $length ->
        [one] The row on line { $line } has { $length } character, but the one on line { $model } has { $usual }, so its walls don't line up. Make every row the same length.
       *[other] The row on line { $line } has { $length } characters, but the one on line { $model } has { $usual }, so its walls don't line up. Make every row the same length.
    }
reading-blank-line = Line { $line } is blank, in the middle of the grid. Delete it and keep to one maze in a file; if it is a corridor, draw the floor as `.`.
reading-lost-indent = Line { $line } starts further left than every other row, as if it had lost its indent. Line the rows up, or draw the floor as `.`.
reading-indent-or-corridor = Every row from line { $line } on begins with a blank, which could be an indent or a corridor. Remove the indent, or draw the floor as `.`.
reading-collapsed-message = Line { $line } is shorter than the other rows, and no two spaces stand together, so a paste may have collapsed them. Send the maze as a file or in a code block, or draw the floor as `.`.
reading-collapsed-file = Line { $line } is shorter than the other rows, and no two spaces stand together, so a paste may have collapsed them. Put the missing spaces back, or draw the floor as `.`.

## Wall and floor. $symbols is a list.

# $culprit is reading-symbol-at.
reading-foreign = It isn't clear what { $culprit } means: besides its marks, the maze has { $symbols }. Use one symbol for wall and one for floor, with `S` for the start and `E` for the exit.
reading-only-marks = A maze needs one symbol for wall and another for floor, and besides its marks this has none. Draw the walls as `#` and the floor as `.`.
reading-one-symbol = A maze needs one symbol for wall and another for floor, and besides its marks this has only { $symbol }. Draw the walls as `#` and the floor as `.`.
reading-which-wall = It isn't clear which of { $symbols } is the wall, since the border doesn't settle it. Draw the walls as `#` and the floor as `.`.

## The start and the exit. $first, $second and $mark are reading-symbol-at.

reading-two-starts = There is more than one start: { $first } and { $second }. Keep one.
reading-two-exits = Both { $first } and { $second } could mark an exit. Use one letter for every exit, and for nothing else.
reading-a-without-b = { $mark } is a start only when the exit is `B`. Mark the start `S` and the exit `E`.
# In these three, $gaps is one of the three clauses that follow them.
reading-unmarked-start = No start is marked, and { $gaps }. Mark the start `S`.
reading-unmarked-exit = No exit is marked, and { $gaps }. Mark the exit `E`.
reading-unmarked-both = No start or exit is marked, and { $gaps }. Mark the start `S` and the exit `E`.
reading-no-gap = the border has no gap
reading-wide-door = the opening at { $place } could be one wide door
reading-gaps = { $count ->
        [1] the border has only one gap, at { $place }
       *[other] the border has { $count } gaps, the first at { $place }
    }

## A legend, which says how to read a file. Its keys (wall, start, exit, lines) are never translated.

legend-example = A legend looks like `wall=1 start=2 exit=9,14`.
legend-too-long = That legend is too long. { legend-example }
legend-unknown-key = { $entry } is not part of a legend. { legend-example }
legend-key-twice = The legend has `{ $key }` twice. Give it once.
legend-bad-end = In the legend, { $entry } needs one symbol, or a row and a column counted from 1. { legend-example }
legend-bad-lines = In the legend, { $entry } needs the maze's first and last line, counted from 1, as in `lines=2-10`.
legend-past-end = The legend begins the maze on line { $line }, but the file ends before that. Give the lines that hold the maze.
legend-absent-wall = The legend's wall is { $walls }, but the maze has only { $symbols }. Give the walls as the file has them.
legend-absent-start = The legend's start is { $symbol }, which is not in the maze. Give a symbol that is, in the same case, or a row and a column.
legend-absent-exit = The legend's exit is { $symbol }, which is not in the maze. Give a symbol that is, in the same case, or a row and a column.
legend-outside-start = The legend's start, { $position }, is outside the maze's { $height } rows and { $width } columns. Give the row first, and count from 1.
legend-outside-exit = The legend's exit, { $position }, is outside the maze's { $height } rows and { $width } columns. Give the row first, and count from 1.
legend-on-wall = The legend puts an end on a wall, at { $place }. Give a floor tile, with its row first and counted from 1.
legend-same-tile = The start and the exit are the same tile, at { $place }. Give two different tiles in the legend.
reading-no-walls = That sheet has no walls, since a CSV file keeps no colours. Type `x` in each cell that is a wall, and save it again.
# $mark is reading-symbol-at.
reading-hidden-wall = { $mark } stands where an underscore would, so it isn't clear if there is a wall under it, and that changes the route. Draw the rooms wider, or mark the ends as gaps in the border.
legend-bad-under = In the legend, { $entry } needs `start`, `exit`, `both` or `none`: the ends that have a wall under them.
legend-bad-part = In the legend, { $entry } needs one symbol, as in `cat=M`.
legend-absent-part = The legend has { $entry }, but that symbol is not in the maze. Give one that is, in the same case.

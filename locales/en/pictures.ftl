
## Pictures of mazes

picture-read = Here is that picture as it was read: walls in blue, from the green dot to the red square.
picture-unclear-ends = The picture doesn't show just two ends, so these are a guess.
picture-unclear-walls = Some walls in the picture are unclear, and the route depends on them.
picture-no-route = No route joins the ends in the picture, so it may have been misread.
picture-in-doubt = { $cause } `check --guesses` lists its readings. The likeliest has the legend { $legend }.
picture-no-maze = No maze could be read in that picture. It must show a square-grid maze of lines or blocks, seen from straight above: not round, hexagonal or photographed at a slant.
picture-too-big = A picture can be { $most } MB at most. Send a smaller copy, or a screenshot of it.
picture-too-many-pixels = That picture is { $width } × { $height } pixels, and one can have { $most } megapixels at most. Send a smaller copy, or a screenshot of it.
picture-too-many-tiles = The maze in that picture is { $width } × { $height } tiles, and a side can be { $most } at most.
picture-damaged = That picture is damaged or cut short. Save it again, and send the new copy.
reading-file-other-picture = That kind of picture can't be read. Save it as PNG, JPEG, WebP or GIF.
picture-no-pieces = A picture gives only walls and ends, so it can't hold that puzzle's pieces. Send the puzzle as text.
picture-legend = A picture's legend takes only `start` and `exit`, each as a row and a column: `start=2,1 exit=20,21`.
picture-end-on-wall = In the picture, { $position } is a wall. Give the row first, count from 1, and count walls as well as rooms.
picture-same-tile = The legend puts the start and the exit on the same tile.
picture-not-attached = The picture with the route can't be attached here. The rat can still show the way.
read-picture-as = Read from a picture as { $width } × { $height }; start at { $start }; { $ending }.
alt-picture-reading = The picture, with its walls drawn over in blue, a green dot on the start and a red square on the exit.
alt-picture-route = The picture, with any shortest route drawn in red from a green dot to a red square.
help-solve-this-maze = - **{ $name }**, likewise: Send in the rat, or draw the route on a picture

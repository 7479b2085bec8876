## A generated maze whose code is withheld

recipe-sized = A { $size ->
        [small] small
        [large] large
        [huge] huge
       *[medium] medium
    } maze
recipe-planned = A maze of { $width } × { $height } tiles

## Why a code, or a choice of size, generator and loops, gives no maze

# A generator is an algorithm that makes mazes. $generators is a list joined with "or".
code-unknown-generator = There is no generator named { $name }. Choose { $generators }.
code-side-out-of-range = A width or height must be from { $least } to { $most } tiles, and { $side } is not.
code-side-even = A width or height must be odd, and { $side } is even. Try { $less } or { $more }.
# A loop is a way round that comes back to where it began.
code-too-many-loops = A maze of { $width } × { $height } tiles has room for { $most ->
        [one] { $most } loop
       *[other] { $most } loops
    }, not { $loops }. Ask for fewer, or for a bigger maze.
code-bad-loops = The number of loops must be a whole number from 0 to { $most }.
code-bad-word = A code ends in a hyphen and 1 to 32 letters a–z or digits, as in { $example }.
code-needs-size = A generator's code gives a width and a height in tiles, as in { $example }, or { $looped } for ten loops.
code-bad-level = A level's code has its world and then its level, each from 1 to 10, as in `journey-3-7`.

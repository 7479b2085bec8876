## Commands, options and choices. Each holds at most 100 characters. Their names are not translated.

command-maze = Start a maze, or bring back the one in play
command-puzzle = Outwit a cat, push crates, slide on ice, or try a mix of them
command-solve = Watch the rat solve a maze, step by step
command-compare = Set all the solvers side by side on one maze
command-forget = Erase all that the bot has stored about you
option-name = A maze by name, or a code such as medium-cheese
option-size = A new random maze of this size
option-file = Your own maze, as a text file or a picture
option-legend = How to read the file, as in: wall=1 start=2 exit=9,14
option-fog = Hide what you have not seen yet
option-private = Only you see it
option-look = How the board is drawn; it becomes your default
option-solo = Everyone sees the board, but only you move
option-generator = The algorithm that makes a new maze
option-loops = How many loops a new maze has
option-algorithm = How it searches (right-hand if you don't say)
option-speed = How fast it goes; paused waits at the start
option-kind = Which puzzle
option-level = How hard a new puzzle is
option-puzzle-name = A puzzle's code, such as cat-hard-brie
option-puzzle-file = Your own puzzle, as a text file with parts such as C for a cat or o for cheese
choice-size = { $size ->
        [small] small
        [large] large
        [huge] huge
       *[medium] medium
    } ({ $width } × { $height })
choice-look = { $look ->
        [words] words
        [emoji] emoji
        [picture] picture
       *[text] text
    }
choice-speed = { $speed ->
        [fast] fast
        [slow] slow
        [paused] paused
       *[normal] normal
    }
choice-kind = { $kind ->
        [mix] mix
        [cheese] cheese
        [ice] ice
       *[cat] cat
    }
choice-level = { $level ->
        [medium] medium
        [hard] hard
       *[easy] easy
    }
# A translation may select on $name, such as right-hand, and add to it. The name also stands on boards.
choice-algorithm = { $name }
# Likewise. The name, such as binary-tree, is part of a maze's code.
choice-generator = { $name }

## Buttons. A phone's row holds three labels of about ten letters.

button-stride = Stride: { $stride ->
        [dash] dash
       *[step] step
    }
button-type = Type
button-look = Look
button-quit = Quit
button-wait = Wait
button-undo = Undo
button-restart = Restart
button-hint = Hint
button-next = Next
button-play-again = Play again
button-watch = Watch the rat
button-keep-playing = Keep playing
button-play-here = Play here
button-play-privately = Play in private
button-watch-privately = Watch in private
button-back = Back
button-pause = Pause
button-resume = Resume
button-step = Step
button-junction = Next junction
button-skip = Skip
button-replay = Replay
button-tremaux = Try Trémaux
button-play-this = Play this maze
button-use-guess = Use this
button-another-guess = Try another
button-erase = Erase my data

## A generated maze whose code is withheld

recipe-sized = A { $size ->
        [small] small
        [large] large
        [huge] huge
       *[medium] medium
    } maze

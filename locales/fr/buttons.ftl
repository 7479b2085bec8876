## Buttons. A phone's row holds three labels of about ten letters.

button-stride = Allure : { $stride ->
        [dash] sprint
       *[step] pas
    }
button-type = Saisir
button-look = Style
button-quit = Abandonner
button-wait = Attendre
button-undo = Annuler
button-restart = Recommencer
button-hint = Indice
button-next = Suivant
button-play-again = Rejouer
button-watch = Voir le rat
button-keep-playing = Continuer
button-play-here = Jouer ici
button-play-privately = Jouer en privé
button-watch-privately = Voir en privé
button-back = Reculer
button-pause = Pause
button-resume = Reprendre
button-step = Avancer
button-junction = Carrefour suivant
button-skip = Passer
button-replay = Revoir
button-tremaux = Essayer Trémaux
button-play-this = Jouer ce labyrinthe
button-use-guess = C’est ça
button-another-guess = Autre lecture
button-erase = Effacer mes données

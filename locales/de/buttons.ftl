## Buttons. A phone's row holds three labels of about ten letters.

button-stride = Tempo: { $stride ->
        [dash] Sprint
       *[step] Schritt
    }
button-type = Eingeben
button-look = Ansicht
button-quit = Aufgeben
button-wait = Warten
button-undo = Rückgängig
button-restart = Neustart
button-hint = Tipp
button-next = Nächstes
button-play-again = Noch mal
button-watch = Ratte zusehen
button-keep-playing = Weiterspielen
button-play-here = Hier spielen
button-play-privately = Privat spielen
button-watch-privately = Privat zusehen
button-back = Zurück
button-pause = Pause
button-resume = Fortsetzen
button-step = Schritt
button-junction = Nächste Kreuzung
button-skip = Zum Ende
button-replay = Von vorn
button-tremaux = Trémaux probieren
button-play-this = Labyrinth spielen
button-use-guess = Das passt
button-another-guess = Anderer Vorschlag
button-erase = Meine Daten löschen

## Buttons. A phone's row holds three labels of about ten letters.

button-stride = Tempo: { $stride ->
        [dash] depar
       *[step] adım
    }
button-type = Yaz
button-look = Görünüm
button-quit = Pes et
button-wait = Bekle
button-undo = Geri al
button-restart = Baştan
button-hint = İpucu
button-next = Sıradaki
button-play-again = Yine oyna
button-watch = Fareyi izle
button-keep-playing = Oyuna devam
button-play-here = Burada oyna
button-play-privately = Özel oyna
button-watch-privately = Özel izle
button-back = Geri
button-pause = Duraklat
button-resume = Devam
button-step = Adım
button-junction = Sonraki kavşak
button-skip = Atla
button-replay = Yine izle
button-tremaux = Trémaux dene
button-play-this = Bu labirenti oyna
button-use-guess = Bunu kullan
button-another-guess = Başka dene
button-erase = Verilerimi sil

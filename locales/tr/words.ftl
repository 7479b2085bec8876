
## The look in words, for a screen reader

button-describe = Betimle
button-more-rows = Diğer sıralar
words-last-move = Son hamle: { $legs }.
words-last-wait = Son hamle: bekledin.
words-last-undo = Bir hamleyi geri aldın.
words-last-restart = Baştan başladın.
words-leap = delikten geçiş
words-route = En kısa yollardan biri: { $legs }.
words-way-open = { $heading }: { $tiles } kare açık, sonra { $end }.
words-way-ends = { $heading }: { $end }.
words-wall = duvar
words-fog = sis
words-exit = çıkış
words-floor = zemin
words-you = sen
words-rows = Sıra sıra, { $left }–{ $right }. sütunlar. Adı geçmeyen her sütun duvardır.
words-row = { $row }. sıra: { $tiles }.
words-tile = { $name } { $from }
words-stretch = { $name } { $from }–{ $to }
words-together = { $things }
words-heading = { $way ->
        [up] Yukarı
        [down] Aşağı
        [left] Sol
       *[right] Sağ
    }
words-last-undo-restart = Baştan başlamayı geri aldın.
words-no-maze = Yarış sürmüyorken anlatılacak bir labirent yok.

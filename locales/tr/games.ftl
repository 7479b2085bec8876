## A game's board

maze-unnamed = Yüklenen labirent
maze-posted = mesajdaki labirent
title-in-fog = { $title } (sisli)
par = hedef { $par }
mover-named = Son hamle: <@{ $id }>
mover-solo = Yalnızca <@{ $id }> oynar
key-dash = Depar bir sonraki kavşağa kadar gider
ways-open = Açık: { $ways }
ways-separator = { ", " }
ways-none = Açık yol yok
stumble = **{ illegal-move }** ({ $way })
stumble-typed = **{ illegal-move }** (hamle { $number }/{ $total }, { $way })
score-of-maze = { step-count } attın. { $par }
score-of-puzzle = { move-count } yaptın. { $par }
par-with-rat = En kısa rota { shortest-count }; fare ise { $rat } adımda çıkıyor.
par-rat-lost = En kısa rota { shortest-count }; fare ise hiç çıkamıyor.
par-of-puzzle = Hedef { move-count }.
none-wasted = Tek adım bile boşa gitmedi!
quit-by = <@{ $id }> pes etti.
game-replaced = Bu oyunun yerini yenisi aldı.
board-retired = Bu oyun şurada sürüyor: { $link }
board-was-behind = Tahta eski kalmıştı. Yeniden bas.
board-retired-private = Bu oyun daha yeni bir özel mesajda sürüyor.
question-quit = **Pes ediyor musun?** Geri dönüşü yok.
question-hint = **İpucu mu?** Üçüncü yıldıza mal olur.
question-unfog = **Bütün labirent gösterilsin mi?** Sonra devam edersen yardımla kazanmış sayılırsın.
button-yes-hint = Evet, ipucu
button-yes-show = Evet, göster
button-no = Hayır
typed-too-late = Hamle yapılmadı: sen { $moves } yazarken oyun bitti.
text-is-kept-for-later = { $problem } Yazdığın duruyor: önce **{ button-keep-playing }**, sonra **{ button-type }** düğmesine bas.
helped-by-rat = Fare yardım etti.
helped-by-hint = İpucu yardım etti.
helped-by-fog = Sisin kalkmış olması yardım etti.
puzzle-rule-crate = Sandığı bir kare itmek için üstüne yürü.
puzzle-rule-key = Anahtar bütün kapıları açar.
puzzle-rule-trap = Kapan seni yakalar. Kedi ya da sandık onu yok eder.
puzzle-rule-hole = Bir deliğe gir, eşinden çık.
news-caught-by-cat = Kedi seni yakaladı! Geri al.
news-caught-by-trap = Kapana kısıldın! Geri al.
news-cat-trapped = Kedi kapana kısıldı.
news-crate-trapped = Sandık kapanı bozdu.
news-doors-open = Kapılar açıldı.
news-hole-used = Öbür delikten çıktın.
news-cheese-eaten = { $count ->
        [0] Son peynir! Çıkış açıldı.
       *[other] Nefis! { $count } peynir kaldı.
    }
news-exit-barred-by-cheese = Çıkış kapalı: { $count } peynir kaldı.
question-watch = **Fareyi izlemek mi?** Üçüncü yıldıza mal olur.
button-yes-watch = Evet, izle

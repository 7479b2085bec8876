## A game's board

maze-unnamed = Yüklenen labirent
maze-posted = mesajdaki labirent
title-in-fog = { $title } (sisli)
par = hedef { $par }
mover-named = Son hamle: <@{ $id }>
mover-solo = Yalnızca <@{ $id }> oynar
key-dash = Depar, koridoru bir sonraki kavşağa kadar izler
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
board-was-behind = Bu tahta eski kaldığı için hamle yapılmadı. Oyun artık bu tahtada sürüyor.
board-retired-private = Bu oyun daha yeni bir özel mesajda sürüyor.

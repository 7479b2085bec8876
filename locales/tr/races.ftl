## Races

command-race = Aynı labirentte arkadaşlarınla ve fareyle yarış
option-rat = Farenin yarıştaki hızı (seçmezsen tembel)
choice-rat = { $rat ->
        [keen] hırslı
        [none] fare yok
       *[lazy] tembel
    }
button-join = Katıl
button-start = Başlat
button-cancel = İptal
button-my-board = Tahtam
button-show-maze = Labirenti göster
button-rematch = Rövanş
race-title = Yarış: { $title }
race-lobby = Kendi tahtanı almak için **{ button-join }** düğmesine bas. İlk çıkan kazanır. Yarışçılar: { $racers }/{ $most }
race-lapses = Bu lobi <t:{ $time }:R> kapanacak.
race-is-private = Bu lobiyi senden başkası göremez, o yüzden kimse katılamaz. Fareyle yarışmak için **{ button-start }** düğmesine bas.
race-countdown = Hazır ol: **{ $seconds }**
race-ends = Yarış en geç <t:{ $time }:R> bitecek.
race-over = Yarış bitti.
race-closed-lapsed = On dakika içinde kimse yarışı başlatmadığı için lobi kapandı. `/race` ile yenisini aç.
race-closed-cancelled = Bu yarış iptal edildi. `/race` ile yenisini aç.
race-moved = Bu yarış şurada sürüyor: { $link }
race-tally = 🏆 Galibiyetler: { $wins }
racer-rat = Fare
racer-quit = pes etti
racer-unfinished = bitiremedi
racer-rat-unfinished = bitiremedi, süresi { $time } olacaktı
racer-waiting-lobby = Katıldın. Yarış başlayınca labirent burada görünecek. Görünmezse **{ button-show-maze }** düğmesine bas.
racer-waiting-countdown = **Hazır ol!** Labirent birazdan burada görünecek. Görünmezse **{ button-show-maze }** düğmesine bas.
racer-time = Süren: { $time }.
race-is-on =
    Bu kanalda zaten bir yarış var: { $link }
    Ona katıl ya da bitmesini bekle. Seçeneksiz `/race` onu yeniden gösterir.
race-is-closed = O yarış bitti, artık katılamazsın. `/race` ile yenisini aç.
race-is-full = Bu yarış dolu: en fazla { $most } kişi katılabilir.
race-not-joined = Henüz bu yarışta değilsin. Tahta almak için **{ button-join }** düğmesine bas.
race-unwinnable = O labirentten çıkılamıyor, yani yarışı kimse kazanamaz. Başka bir tane seç.
denied-control-race =
    Bu, başkasının yarışını başlatır ya da iptal eder: { $link }
    Bunu yalnızca lobiyi { $starter } ya da Mesajları Yönet izni olan biri yapabilir. { $instead }
instead-control-race = Yarışmak için **{ button-join }** düğmesine bas.
alt-podium = Kupanın kürsüsü: { $places }.
alt-podium-place = { $points } puanla { $place }. sırada { $name }

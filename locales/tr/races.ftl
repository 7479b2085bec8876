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
button-leave = Ayrıl
button-not-yet = Henüz değil
button-reopen = Yeniden aç
stopwatch = { $minutes }:{ $seconds },{ $tenths }
race-anyone-starts = Her yarışçı başlatabilir.
race-anyone-starts-later = Her yarışçı <t:{ $time }:R> başlatabilir.
race-is-empty = Henüz yarışan yok. Önce **{ button-join }** düğmesine bas.
race-has-begun = Yarış başladı. Bırakmak için tahtandaki **{ button-quit }** düğmesine bas.
race-barred = Bu yarıştaki tek hakkını kullandın. Bir sonrakine katılabilirsin.
forget-race-bar = katıldığın yarışı bitene kadar ikinci kez denemeni engelleyen anahtarlı bir özet (hash)
racer-nameless = Biri
racer-you = Sen
racer-left = Ayrıldın. **{ button-join }** ile geri dönebilirsin.
racer-hurry = 🏁 Biri bitirdi. Bitiş <t:{ $time }:R>
racer-place-so-far = Çıktın; şimdilik { $place }. sıradasın.
racer-place = Yarışı { $place }. sırada bitirdin.

## Cups

option-rounds = Yarışı 2 ile 10 turluk bir kupaya çevirir
button-next-round = Sonraki tur
button-end-cup = Kupayı bitir
cup-title = Kupa, tur { $round }/{ $rounds }: { $title }
cup-rules = Her tur sıraya göre 10, 8, 6, 5, 4, 3 ve 2 puan, bitiren diğerlerine de 1 puan verir.
cup-bad-rounds = Bir kupa { $least } ile { $most } tur sürer. Tek yarış için `rounds` seçeneğini yazma.
cup-boards-turn = Tahtan bu tura kendiliğinden geçer. Göremiyorsan **{ button-my-board }** düğmesine bas.
cup-round-over = Tur bitti.
cup-round-not-run = Bu turda kimse koşmadı; kupa bu puanlarla bitiyor.
cup-more-results = Listelenmeyen: { $others }
cup-table = Kupada durum
cup-next = Sıradaki: { $title }
cup-waits = Kupa <t:{ $time }:R> bu puanlarla bitecek.
cup-champion = { $count ->
        [1] Şampiyon: **{ $names }**!
       *[other] Kupayı **{ $names }** paylaşıyor!
    }
cup-no-champion = Kimse puan alamadı; kupanın şampiyonu yok.
cup-cannot-post = Bu sunucuda botun yanıtlarını yalnızca sen görüyorsun. Başka birinden **{ button-next-round }** düğmesine basmasını iste.
racer-cup-so-far = Kupada şimdiki sıran: { $place } · Puan: { $points }
racer-cup-ended = Kupa bitti. Sıran: { $place } · Puan: { $points }
racer-waiting-round = Sonraki tur burada görünecek. Görünmezse **{ button-my-board }** düğmesine bas.
stats-cups = Kupa: { $cups } · Kazanılan: { $cupsWon }
button-refresh = Yenile
cup-round = Tur { $round }/{ $rounds }

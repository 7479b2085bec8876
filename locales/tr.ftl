## This language

language-name = Türkçe
language-locales = tr
date = { $day }.{ $month }.{ $year }

## Counts. A message that uses one passes on its own argument of that name.

step-count = { $steps } adım
shortest-count = { $shortest } adım
move-count = { $moves } hamle
day-count = { $days } gün

## Moves

move-up = yukarı
move-down = aşağı
move-left = sola
move-right = sağa
move-wait = bekle
illegal-move = Bu hamle geçersiz, tekrar dene
won = Tebrikler! Kazandın!
lost = Maalesef kaybettin
typed-how = u, d, l ve r harflerini `rrrrdd` gibi art arda ya da `4r 2d` gibi sayıyla yaz.
typed-not-a-move = Hamle yapılmadı: { $token } bir hamle değil. { typed-how }
typed-too-many = Hamle yapılmadı: 1.000 hamleden fazla yazdın. Parça parça gönder.
typed-nothing = Hamle yapılmadı: yazdığında hiç hamle yok. { typed-how }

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

## The form for typed moves. The letters u, d, l, r and w are the same in every language.

form-title = Hamlelerini yaz
form-label = Hamleler
form-description = { $kind ->
        [cat] u yukarı, d aşağı, l sola, r sağa, w bekle. Her harf bir hamle.
        [ice] u yukarı, d aşağı, l sola, r sağa. Her harfte bir kez kayarsın.
       *[other] u yukarı, d aşağı, l sola, r sağa. Her harf bir kare.
    }
form-placeholder = rrrrdd ya da 4r 2d
typed-overtaken = Hamle yapılmadı: sen yazarken başkası oynadı.
text-is-kept = { $problem } Yazdığını geri getirmek için **{ button-type }** düğmesine bas.

## A run's board

run-step = Adım { $step }/{ $last }
run-spread = Yürüyüş { $frames } görüntüye eşit olarak bölündü.
run-paused = Duraklatıldı.
run-stopped = Fare durduruldu.
run-erased = Bu koşu silindiği için fare durdu.
run-interrupted-token = Duraklatıldı: Discord, botun bir tahtayı yalnızca 15 dakika düzenlemesine izin veriyor. { button-resume } ile sürdür.
run-interrupted-shutdown = Duraklatıldı: bot kapandığı için fare durdu. Bot dönünce devam edebilirsin.
run-interrupted-board-lost = Bu tahta düzenlenemediği için duraklatıldı.
run-interrupted-replaced = Durduruldu: bu koşunun yerini yenisi aldı.
run-interrupted-crowded = Duraklatıldı: bir kişi aynı anda en fazla beş fare koşturabilir. { button-resume } ile sürdür.

## Who may do what

starter-named = başlatan kişi (<@{ $id }>)
starter-forgotten = başlatan kişi
denied-until-idle = Bunu yalnızca { $starter } ya da Mesajları Yönet izni olan biri yapabilir; on dakika hamle olmazsa herkes yapabilir. { $instead }
denied-end-game =
    Bu, süren bir oyunu bitirir: { $link }
    { denied-until-idle }
denied-spoil-game =
    Bu, süren bir oyunun çözümünü ele verir: { $link }
    { denied-until-idle }
denied-spoil-fog =
    Bu, özel izlesen bile süren sisli bir oyunun çözümünü ele verir: { $link }
    { denied-until-idle }
denied-control-run =
    Bu, başkasının koşusunu böler: { $link }
    Bunu yalnızca { $starter } ya da Mesajları Yönet izni olan biri yapabilir; fare on dakika kıpırdamazsa herkes yapabilir. { $instead }
denied-move-solo = Bu tahtada yalnızca <@{ $id }> oynar. { $instead }
instead-button = İstersen kendine özel bir tahta açabilirsin.
instead-wait = O oyun bitince tekrar dene.
resume-starter-only = Bu oyunu yalnızca başlatan kişi ya da Mesajları Yönet izni olan biri sürdürebilir.
resume-moderator-only = Bu oyunu bir moderatör bitirdi; yalnızca Mesajları Yönet izni olan biri sürdürebilir.
board-not-yours = O tahta başkasının özel tahtası.

## What can't be done

board-expired = Bu tahtanın süresi dolmuş ya da verileri silinmiş. `/maze` ya da `/solve` ile yeniden başla.
unknown-button = Bot bu düğmeyi tanımıyor. `/maze` ya da `/solve` ile yeniden başla.
unknown-command = Bu komut artık yok. Güncel komutlar için `/help` yaz.
too-many-commands = Art arda çok fazla komut geldi. Biraz yavaşla, on saniye sonra tekrar dene.
press-repeated = Aynı basış iki kez geldi: botun bir kopyası daha çalışıyor gibi.
fault-storage = Bu sayılmadı: veritabanı meşgul, dolu ya da kapalı olduğu için kaydedilemedi. Başka bir kayıp yok. Birazdan tekrar dene.
fault-busy = Bot başka resim ve labirentlerle meşgul. Bir dakika sonra tekrar dene.
fault-other = Bot tarafında bir şeyler ters gitti. Birazdan tekrar dene.
fault-storage-unknown = Veritabanı meşgul, dolu ya da kapalı; bot bunun kaydedilip kaydedilmediğini bilemiyor. Tekrarlamadan önce birazdan yeniden bak.

## Choosing a maze

rival-options = { $options } seçeneklerinin her biri ayrı bir labirent seçer. Yalnızca birini ver.
legend-without-file = `legend`, `file` dosyasının nasıl okunacağını söyler. Bir dosya ekle ya da lejantı çıkar.
file-without-kind = Bu dosyada kedi için `C` ya da peynir için `o` gibi bir öğe yok. Öğe ekle, kaymak için `kind:ice` ver ya da `/maze` ile oyna.
not-a-puzzle = { $name } düz bir labirent; `/maze` ile oynanır. { puzzle-code-form }
no-such-puzzle = { $name } adında bir bulmaca yok. { puzzle-code-form }
puzzle-code-form = Bulmaca kodu tür, seviye ve bir kelimeden oluşur; örneğin `cat-hard-brie`.
puzzle-in-fog = Bulmaca tamamı görülerek planlanır, bu yüzden `fog` ile oynanmaz. O seçeneği çıkar.
no-such-maze = { $name } adında bir labirent yok. Şunlar var: { $names }. Kod da olur: boyut, kısa çizgi ve en fazla 32 harf (a–z) ya da rakam; örneğin `medium-cheese`.
other-count = { $others } tane daha
in-file = { $file }: { $cause }
download-refused = Dosya indirilemedi: Discord { $status } yanıtını verdi. Yeniden yükle.
download-timed-out = Dosya indirilemedi: 10 saniyelik süre doldu. Yeniden yükle.
download-failed = Dosya indirilemedi: bağlantı hatası oluştu. Yeniden yükle.
message-has-no-maze = Bu mesajda labirent yok. Bir çizim, ekli bir dosya ya da `medium-brie` gibi bir kod gerekir.
message-is-no-board = Bu mesaj bir oyunun ya da koşunun tahtası değil, yani içinde oynanacak labirent yok.
maze-is-in-fog = O labirent sisli; kopyası onu ele verir.
maze-is-secret = O labirenti henüz oynamayanlar var; kopyası onu ele verir.
legend-needs-upload = { $cause } Lejant vermek için labirenti `/maze file:` ile yükle.
guess = **Şöyle olabilir** ({ $number }/{ $total }). Bir dahaki sefere şu lejantı ver: { $legend }.
guess-expired = Bu tahminin süresi dolmuş ya da verileri silinmiş. Dosyayı yeniden gönder.

## A generated maze whose code is withheld

recipe-sized = { $size ->
        [small] Küçük
        [large] Büyük
        [huge] Dev
       *[medium] Orta boy
    } bir labirent
recipe-planned = { $width } × { $height } karelik bir labirent

## Why a code, or a choice of size, generator and loops, gives no maze

code-unknown-generator = { $name } adında bir üreteç yok. Şunlardan birini seç: { $generators }.
code-side-out-of-range = En ve boy { $least } ile { $most } kare arasında olmalı; { $side } bu aralıkta değil.
code-side-even = En ve boy tek sayı olmalı; { $side } ise çift. { $less } ya da { $more } dene.
code-too-many-loops = { $width } × { $height } karelik bir labirente { $loops } değil, en fazla { $most } döngü sığar. Daha az döngü ya da daha büyük bir labirent iste.
code-bad-loops = Döngü sayısı 0 ile { $most } arasında bir tam sayı olmalı.
code-bad-word = Kod, bir kısa çizgi ve 1 ila 32 harf (a–z) ya da rakamla biter; örneğin { $example }.
code-needs-size = Üreteç kodunda kare cinsinden en ve boy bulunur; örneğin { $example } ya da on döngü için { $looped }.
code-bad-level = Bölüm kodunda önce dünya, sonra bölüm gelir; ikisi de 1 ile 10 arasındadır, örneğin `journey-3-7`.

## /forget

forget-bar = bugünkü görevi ikinci kez denemeni gün bitene kadar engelleyen anahtarlı bir özet (hash)
forget-question =
    Özel oyunların ve koşuların, taslağın, günlük görev sonuçların ve serin, yıldızların, yarışların ve görünüm tercihin silinecek; kimliğin ortak oyun ve koşulardan kaldırılacak. Bu işlem geri alınamaz.
    Taçların ve kayıtlı adların da silinir. Yalnızca anahtarlı bir özet (hash) kalabilir: bugünkü denemen ya da bir sunucunun tablolarından çıkarılman için.
    Şu anda yarışıyorsan { forget-race-bar } de kalır.
erased-wholly = Verilerin silindi. Seninle ilgili hiçbir şey saklanmıyor.
erased-but-bar = Verilerin silindi. Yalnızca { $kept } saklanıyor.
erased-but-upload = Verilerin silindi. Paylaştığın labirentin duvarları, oyunu, koşusu ya da meydan okuması durdukça kalır; kimliğin ve dosyanın adı kalmaz.
erased-bar-too = Ayrıca { $kept } saklanıyor.
erased-meanwhile = Bu işlem sürerken verilerini sildin, bu yüzden işlem iptal edildi.
forget-exclusion = yöneticilerinin seçtiği süre boyunca seni bir sunucunun tablolarının dışında tutan anahtarlı bir özet (hash)

## A board's key is one line: a first entry, which has a capital, and then others in a list.
## $mark is a character such as `*`, an emoji, or one of the art- messages below.

key-list = { $entries }, { $next }
key-player = Sen: { $mark }
key-rat = Fare: { $mark }
key-probe = Arama: { $mark }
key-exit = çıkış: { $mark }
key-fog = sis: { $mark }
key-trail = iz: { $mark }
key-route = { $subject ->
        [review] En kısa rota: { $mark }
        [flood] bulduğu rota: { $mark }
       *[run] rotası: { $mark }
    }
key-both = ikisi birden: { $mark }
key-spent = { $subject ->
        [flood] taranan yerler: { $mark }
       *[run] geri döndüğü yerler: { $mark }
    }

## What things look like in a picture. Each ends the key- message of the same name.

art-player = beyaz fare
art-rat = beyaz
art-probe = büyüteç
art-exit = yeşil kemer
art-fog = gri
art-trail = pembe
art-route = sarı
art-both = sarı üstüne pembe
art-spent = mavi

## Where a window is

window = Sıra { $top }–{ $bottom }/{ $height }, sütun { $left }–{ $right }/{ $width }. { $bearing }
bearing = Çıkış { $legs }.
bearing-here = Çıkış burada.
bearing-none = Çıkış işaretlenmemiş.
bearing-leg = { $tiles } kare { $way ->
        [up] yukarıda
        [down] aşağıda
        [left] solda
       *[right] sağda
    }

## Drawn in the picture of a comparison, each beside an icon, in at most 18 letters.
## The font has only a to z: if any of the four needs more, the picture leaves them all out.

label-steps = hamle
label-tiles = taranan kare
label-route = rota
label-stuck = kayboldu

## Alt text, for people who can't see a picture

alt-maze = { $width } çarpı { $height } karelik bir labirent.
alt-place = { $row }. sıra, { $column }. sütun
alt-piece-start = Başlangıç: { $place }.
alt-piece-player = Sen: { $place }.
alt-piece-rat = Fare: { $place }.
alt-piece-probe = Arama: { $place }.
alt-exit = { $exits ->
        [1] Çıkış: { $place }.
       *[other] { $exits } çıkış var, ilki: { $place }.
    }
alt-ways = Açık yönler: { $ways }.
alt-comparison = { $width } çarpı { $height } karelik bir labirentte her çözücünün vardığı yer.
alt-run = { $width } çarpı { $height } karelik bir labirentteki koşunun animasyonu: { $result }
alt-marks = Halka başlangıcı, yeşil kapı çıkışı, parlak çizgi rotayı, noktalar ya da soluk dolgu ise taranıp bırakılan kareleri gösterir.
alt-race = { $width } çarpı { $height } karelik bir labirentteki yarışın tekrarı; öndeki her farenin üstünde sırası yazıyor. { $racers } yarışçıdan { $finishers } tanesi bitirdi.
result-escaped = { $counts ->
        [tiles] { $solver }, { result-tile-count } tarıyor ve { $route } adımlık bir rota buluyor.
       *[steps] { $solver }, { $route } adımlık bir rotayla { $steps } adımda çıkıyor.
    }
result-no-exit = { $solver }, { step-count } sonra duruyor: ulaşılacak çıkış yok.
result-walled-off = { $solver }, { step-count } sonra duruyor: çıkış duvarla kapalı.
result-island = { $solver }, { step-count } sonra bir adanın çevresinde dönüp duruyor.
result-outer-wall = { $solver }, { step-count } sonra hâlâ dış duvarı izliyor.
result-solved = fare bulmacayı { $moves } hamlede çözüyor.
result-tile-count = { $steps } kare

## Pieces, in a key and in words

key-start = başlangıç: { $mark }
art-start = halka
piece-cat = Kedi
piece-crate = Sandık
piece-cheese = Peynir
piece-key = Anahtar
piece-door = Kapı
piece-trap = Kapan
piece-hole1 = Delik 1
piece-hole2 = Delik 2
piece-ice = Buz
alt-stretch = { $row }. sıra, { $from }–{ $to }. sütunlar
alt-pieces = { $name }: { $places }.
alt-pieces-gone = { $name }: kalmadı.
alt-pieces-unseen = { $name }: görünürde yok.
alt-pieces-everywhere = { $name }: tüm zemin.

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

## Why a solver took a step

reason-hand-on-wall = { $hand ->
        [left] Fare sol patisini duvara koyuyor.
       *[right] Fare sağ patisini duvara koyuyor.
    }
reason-side-open = { $hand ->
        [left] Solu açık, o yüzden sola dönüyor.
       *[right] Sağı açık, o yüzden sağa dönüyor.
    }
reason-straight = { $hand ->
        [left] Solunda duvar var, o yüzden düz gidiyor.
       *[right] Sağında duvar var, o yüzden düz gidiyor.
    }
reason-corner = { $hand ->
        [left] Solunda ve önünde duvar var, o yüzden sağa dönüyor.
       *[right] Sağında ve önünde duvar var, o yüzden sola dönüyor.
    }
reason-meets-wall = { $hand ->
        [left] Bir duvara rastlayıp sağa dönüyor. { $next }
       *[right] Bir duvara rastlayıp sola dönüyor. { $next }
    }
reason-no-wall = Farenin yanında duvar yok.
reason-walks-up = Henüz tutunacak duvar yok, o yüzden yukarı yürüyor.
reason-dead-end = Burası çıkmaz, o yüzden geri dönüyor.
reason-chalks-start = Fare başlangıcı tebeşirle işaretliyor.
reason-all-chalked = Her yol ya duvar ya da işaretli, o yüzden geri çekiliyor.
reason-one-unchalked = Tek bir yol işaretsiz, o yüzden oraya giriyor.
reason-several-unchalked = Birkaç yol işaretsiz, o yüzden en sağındakini seçiyor.
reason-flood-begins = Dalga başlangıçtan yayılıyor.
reason-nearest = Taranmamış en yakın kare başlangıçtan { $distance } adım uzakta.
reason-search-begins = Arama başlangıçtan yola çıkıyor.
reason-most-promising = En umut veren kare: başlangıçtan { $walked } adım uzakta, çıkışa en az { $toGo } adım var.
reason-fixed-order = Fare hep aynı sırayla yukarıyı, sağı, aşağıyı ve solu deneyecek.
reason-first-unvisited = { $way ->
        [up] Yukarısı açık ve gezilmemiş, o yüzden yukarı gidiyor.
        [right] Yukarısı duvar ya da gezilmiş, o yüzden sağa gidiyor.
        [down] Yukarısı ve sağ taraf duvar ya da gezilmiş, o yüzden aşağı gidiyor.
       *[left] Yukarısı, sağ taraf ve aşağısı duvar ya da gezilmiş, o yüzden sola gidiyor.
    }
reason-all-visited = Buradan her yol ya duvar ya da gezilmiş, o yüzden geri dönüyor.
reason-pledges = Fare yukarı yönelecek ve önüne çıkan duvarları dolaşırken dönüşlerini sayacak.
reason-heads-up = Geri alacağı dönüş yok, o yüzden yukarı yöneliyor.
reason-counts-turns = { $next } Geri alınacak sola dönüş: { $turns }.
reason-filling-begins = Doldurma başlıyor. Başlangıç ve çıkış hiç doldurulmaz.
reason-fills-dead-end = Bu kare bir çıkmaz, o yüzden dolduruluyor.
reason-fills-next = Böylece bu kare de çıkmaz oldu ve dolduruluyor.
reason-only-route-left = Çıkmaz kalmadı; açık kalan kareler rotayı veriyor.
reason-floods-the-rest = Çıkmaz kalmadı ama tek bir rota da yok, o yüzden kalanını bir dalga tarıyor.
reason-own = { $reason }

## Choosing and comparing solvers

solver-not-for-puzzles = `{ $solver }` yalnızca düz labirentleri bilir, bulmaca oynayamaz. En iyi çözümü izlemek için `algorithm` seçeneğini çıkar.
compare-not-for-puzzles = Çözücüler yalnızca düz labirentleri bilir, bu yüzden bulmacada karşılaştırılamaz. En iyi çözümü izlemek için `/solve` kullan.
compare-flood-note = `bfs`, `astar` ve `dead-ends` için adım sayısı yürünen yolu değil, taranan kareleri gösterir.
compare-solver = çözücü
compare-out = yol
compare-steps = adım
compare-route = rota
compare-yes = var
compare-no = yok

## How a run ended

outcome-escaped = { $solver ->
        [search] Arama
       *[rat] Fare
    } çıkışa { $steps } adımda ulaştı. En kısa rota { shortest-count }.
outcome-no-exit = { $solver ->
        [search] Arama
       *[rat] Fare
    } { step-count } sonra pes etti: ulaşılacak çıkış yok.
outcome-walled-off = { $solver ->
        [search] Arama
       *[rat] Fare
    } { step-count } sonra pes etti: çıkış duvarla kapalı.
outcome-outer-wall = Çıkışa ulaşmak mümkün ama fare { step-count } sonra hâlâ, çıkışa değmeyen dış duvarı dolaşıyor.
outcome-solved = Fare bulmacayı { $moves } hamlede, yani tam hedefte çözdü.
outcome-island = Çıkışa ulaşmak mümkün ama fare { step-count } sonra bir adanın çevresinde dönüp duruyor.
reason-flood-arrives = Dalga çıkışa ulaştı.

## Why the rat made a move in a puzzle. $way is move-up, move-down, move-left or move-right.

reason-line-begins = Fare en iyi çözümü hesapladı: { move-count }.
reason-line-waits = Bekliyor ve kedinin yaklaşmasına izin veriyor.
reason-cat-follows = Fare { $way } gidiyor. Kedi peşinde ama yetişemiyor.
reason-cat-stuck = Kedi takılmışken { $way } gidiyor.
reason-line-to-cheese = En kısa turun sıradaki peyniri için { $way } gidiyor.
reason-cheese-eaten = { $count ->
        [0] Fare { $way } gidip son peyniri yiyor.
       *[other] Fare { $way } gidip bir peynir yiyor. { $count } tane kaldı.
    }
reason-line-to-exit = Çıkışa doğru, { $way } gidiyor.
reason-slid = { $tiles } kare { $way } kayıyor.
reason-line-wins = Fare { $way } gidip çıkışa ulaşıyor.

## The rule that a puzzle's first board teaches

puzzle-rule-cat = Her hamlenden sonra kedi sana doğru iki adım atar: gidebiliyorsa yana, yoksa yukarı ya da aşağı.
puzzle-rule-cheese = Çıkışı açmak için bütün peynirleri ye.
puzzle-rule-ice = Buzda bir şey seni durdurana dek kayarsın.

## Why someone's own file is not a puzzle. `C`, `o`, `S` and `E` are typed in the file.

puzzle-too-big = Bir bulmacanın eni en fazla { $mostWidth }, boyu en fazla { $mostHeight } kare olabilir. Bu ise { $width } × { $height }.
puzzle-count-cat = Kedi bulmacasında { $letter } ile işaretli tam bir kedi olmalı. Burada { $count } tane var.
puzzle-count-cheese = Peynir bulmacasında her biri { $letter } ile işaretli 1 ila { $most } peynir olmalı. Burada { $count } tane var.
puzzle-piece-on-end = Başlangıcın ya da bir çıkışın üzerinde { $letter } var. Bunları ayrı karelerde `S` ve `E` ile işaretle.
puzzle-no-exit = Bulmacanın bir çıkışı olmalı. `E` ile işaretle.
puzzle-unsolvable-cat = Bu bulmacanın çözümü yok: yakalanmadan çıkışa ulaşılamıyor.
puzzle-unsolvable-cheese = Bu bulmacanın çözümü yok: hiçbir rota bütün peynirlerden geçip çıkışa varmıyor.
puzzle-unsolvable-ice = Bu bulmacanın çözümü yok: kayarak çıkışa ulaşılamıyor.

## Hints

hint-move = İpucu: { $move ->
        [up] yukarı git
        [down] aşağı git
        [left] sola git
        [right] sağa git
       *[wait] bekle
    }. { $moves } hamle kaldı.
hint-undo = İpucu: buradan olmaz. { $presses } kez geri al.
hint-restart = İpucu: buradan olmaz. Baştan başla.

## A generated puzzle whose code is withheld

recipe-puzzle-cat = { $level ->
        [easy] Kolay
        [hard] Zor
       *[medium] Orta zorlukta
    } bir kedi bulmacası
recipe-puzzle-cheese = { $level ->
        [easy] Kolay
        [hard] Zor
       *[medium] Orta zorlukta
    } bir peynir bulmacası
recipe-puzzle-ice = { $level ->
        [easy] Kolay
        [hard] Zor
       *[medium] Orta zorlukta
    } bir buz bulmacası

## Why the rat made a move, and why parts don't make a puzzle

reason-line-goes = Fare { $way } gidiyor.
reason-exit-barred-by-cheese = Fare { $way } gidip çıkışa geliyor, ama çıkış hâlâ kapalı.
reason-doors-open = Fare { $way } gidip anahtarı alıyor. Bütün kapılar açılıyor.
reason-crate-pushed = Bir sandığı { $way } itiyor.
reason-crate-trapped = Bir sandığı { $way }, kapana itiyor. İkisi de yok oluyor.
reason-cat-trapped = Fare { $way } gidip bir kediyi kapana çekiyor.
reason-hole-used = Fare { $way } gidip bir deliğe giriyor ve eşinden çıkıyor.
puzzle-stray = Burada { $letter } var; bu tür bulmacada yeri yok. Onu çıkar ya da “karışık” türünü seç.
puzzle-too-many = Bir bulmacada en fazla { $most } tane { $letter } olabilir. Burada { $count } tane var.
puzzle-door-without-key = Bir kapı ({ $door }) var ama anahtar yok. { $key } ile bir tane ekle.
puzzle-hole-without-twin = Bir deliğin tam bir eşi olmalı, yani { $letter } iki kez bulunmalı. Burada { $count } tane var.
puzzle-unsolvable-mix = Bu bulmacanın çözümü yok: çıkışa ulaşılamıyor.
puzzle-too-intricate = Bu bulmaca hesaplanamayacak kadar karmaşık. Birkaç parça ya da biraz zemin çıkar.
puzzle-unknown-letter = { $letter } duvar, zemin, başlangıç, çıkış ya da parça değil.
puzzle-uneven-row = { $row }. satır ilk satırla aynı uzunlukta değil.
puzzle-count-start = Bir bulmacada `S` ile işaretli tam bir başlangıç olmalı. Burada { $count } tane var.
hint-too-intricate = İpucu yok: olasılık çok fazla.
recipe-puzzle-mix = { $level ->
        [easy] Kolay
        [hard] Zor
       *[medium] Orta zorlukta
    } bir karışık bulmaca
reason-line-waits-for = Bekliyor. { $news }

## The journey

command-journey = İlk adımdan ustalığa, yüz bölümlük bir yolculuk
button-maze = Labirent
button-journey = Yolculuk
button-daily = Günlük görev
button-map = Harita
button-skip-level = Atla
button-hard-mix = Zor karışık
journey-title-of-world = Dünya { $world }: { $name }
journey-world-1 = Kiler
journey-world-2 = Buzhane
journey-world-3 = Depo
journey-world-4 = Mahzen
journey-world-5 = Mutfak
journey-world-6 = Kulübe
journey-world-7 = Duvarlar
journey-world-8 = Tavan Arası
journey-world-9 = Çatılar
journey-world-10 = Eve Dönüş
journey-tally = { $stars }/{ $most } ⭐ · Çözülen: { $wins }/{ $levels }
journey-wins-needed = { $world }. dünyaya { $wins } galibiyet kaldı.
journey-world-opened = 🔓 **{ $world }** açıldı.
journey-world-finished = 🏅 **{ $world }** tamamlandı!
journey-finished =
    🏆 **Fare evine vardı. Yolculuğu tamamladın!**
    Yüz bölümün hepsi çözüldü: { $stars }/{ $most } ⭐. **{ button-hard-mix }** ne zaman istersen yeni bir bulmaca verir.
journey-best-kept = Buradaki en iyi sonucun hâlâ { $stars }.
journey-left = Başka bir bölüme geçtin. Buradaki hamlelerin saklanıyor.
journey-no-other-level = Çözülecek başka bölüm kalmadı. **{ button-map }** ile istediğini yeniden oynayabilirsin.
journey-world-shut = O dünya henüz açılmadı. Bir dünyada yedi galibiyet sonrakini açar.
journey-not-finished = Bir dünyanın kartı, on bölümü de çözülünce açılır.
journey-map-title = 🗺️ **Yolculuğun**
journey-map-key = Her bölümdeki yıldızların; - çözülmemiş demek
journey-map-here = Bulunduğun bölüm: `{ $code }`
journey-choose-level = { $world }. dünyadan bir bölüm oyna
alt-map = Her bölümün yıldızlarını gösteren yolculuk haritası. { $total }
journey-card = 🏅 { $name }, **{ $world }** bölümlerini tamamladı!
journey-card-of-all = 🏆 { $name }, **bütün yolculuğu** tamamladı!
journey-invitation = Daha fazlası mı? { $command } yüz bölümde her fikri tek tek öğretir.
journey-not-counted = Bu, yolculuğun bir bölümü. Yalnızca { $command } ile oynarsan sayılır.

## What a world's first two levels teach, in one sentence

lesson-walk = Oklarla çıkışa yürü.
lesson-ice-stop = Buzda dönmek için önce bir duvara kadar kay.
lesson-crate-no-pull = Sandık itilir, ama asla geri çekilmez.
lesson-one-key = Tek anahtar bütün kapıları birden açar.
lesson-wait = Kedi ilerlerken yerinde durmak için **{ button-wait }** düğmesine bas.
lesson-crate-in-trap = Kapan seni yakalar, bu yüzden önce içine bir sandık it.
lesson-cat-in-trap = Kediyi kapana çek, ikisi de yok olsun.
lesson-hole-again = Yeniden geçmek için delikten çık ve tekrar gir.
lesson-door-holds-cat = Kapalı kalan kapı kediyi tutar.
lesson-crate-stops-slide = Doğru yerdeki bir sandık kaymanı durdurur.
lesson-hole-behind-cat = Bir delik seni kedinin arkasına geçirebilir.
lesson-crate-walls-cat = Kedi sandığı aşamaz.
lesson-all-together = Burada yeni bir şey yok: öğrendiğin her şeyi kullan.

## Making a puzzle

command-make = Kendi bulmacanı yap
option-draft-name = Bir bulmaca koduyla başla, örneğin cat-hard-brie
option-draft-size = Bir kenardaki kare sayısı, 7 ile 11 arası
button-place = Koy
button-line = Çizgi
button-end-line = Bitir
button-redo = Yinele
button-text = Metin
button-new = Yeni
button-harder = Zorlaştır
button-play-it = Oyna
button-edit = Düzenle
button-edit-here = Burada düzenle
fixture-wall = Duvar
fixture-floor = Zemin
fixture-start = Başlangıç
fixture-exit = Çıkış
draft-title = Taslağın
draft-menu = Ne koyulacak
draft-cursor = { $mark } altında { $under } · { $place }
draft-under-cursor = İmlecin altında: { $name }.
alt-piece-cursor = İmleç: { $place }.
draft-retired = Taslağın başka bir özel mesajda sürüyor.
draft-gone = Bu taslağın süresi dolmuş ya da taslak silinmiş. `/make` ile yenisine başla.

## A draft's verdict, and its line of news. Each should fit one line of a phone.

verdict-par = Hedef { $par }
verdict-idle = { $names } { $count ->
        [one] etkisiz
       *[other] hep etkisiz
    }
verdict-pending = Hedef hesaplanıyor…
verdict-no-start = Başlangıç yok
verdict-no-exit = Çıkış yok
verdict-no-way-out = Çıkmanın yolu yok
verdict-walled-off = { $name } duvar ardında: çözüm yok
verdict-door-without-key = Kapının anahtarı yok
verdict-hole-without-twin = Bir deliğin eşi yok
verdict-too-intricate = Çok karmaşık: parça çıkar
verdict-daily = Bugünün bulmacası gibi: hedef gizli
draft-tip-first = İlerle, menüden seç, sonra **{ button-place }**.
draft-tip-line = **{ button-line }**, imlecin her adımında koyar.
draft-tip-drawing = Çizgi çiziliyor: her ok bir tane daha koyar.
draft-edge = Burası kenar.
draft-limit = { $name }: bir bulmacada en çok { $most } tane.
draft-nothing-to-undo = Geri alınacak bir şey yok.
draft-nothing-to-redo = Yinelenecek bir şey yok.
draft-replaced = **{ button-undo }** önceki taslağı geri getirir.
draft-caught-up = Bu tahta geride kalmıştı. Yeniden bas.
draft-needs-par = Bunun için taslağın bir hedefi olmalı.
harder-done = Hedef { $par } idi. İstersen **{ button-undo }**.
harder-none = Birkaç kareyle daha zoru bulunamadı.
harder-overtaken = Taslak değişti. Yeniden **{ button-harder }**.

## A draft's form. Its label holds 45 characters, and a description 100.

draft-form-label = Kareler
draft-form-description = Her satıra bir sıra: bu harflerle ya da tahtanın emojileriyle.
draft-form-slip = Metnin yine burada. Vazgeçmek için formu boş gönder.
slip-is-kept = ⚠️ { $problem } Yazdığın **{ button-text }** içinde.
slip-empty = Metinde kare yoktu, bir şey değişmedi.
slip-stranger = { $row }. satırdaki { $mark } bir kare değil.
slip-uneven = { $row }. satır { $width } değil, { $length } kare.

button-challenge = Meydan oku
button-take-on = Kabul et
challenge-by = ⚔️ **{ $name }** meydan okuyor
challenge-by-nobody = ⚔️ **Bir meydan okuma**
challenge-in-fog = Sisli bir labirent
challenge-to-beat = Geçilecek skor: **{ $score }**
challenge-helped = { $dare } (💡 yardımla)
challenge-at-par = Daha kısası yok: ancak eşitleyebilirsin.
challenge-tally = Deneyen: { $tried } · Kazanan: { $won }
challenge-untried = Henüz kimse denemedi.
challenge-title = Meydan okuma
challenge-spoiled = Sana ya da bu kanala bu labirent için yardım gösterildi; bu deneme kartta sayılmayacak.
challenge-practice = Yardım alındı: bu deneme sayılmaz
challenge-question-quit = **Deneme bitsin mi?** Yine deneyebilirsin.
challenge-beaten = **{ $score }**: skoru geçtin!
challenge-matched = **{ $score }**: skoru eşitledin!
challenge-not-beaten = **{ $score }**: sayıldı ama skoru geçemedin.
challenge-not-counted = **{ $score }**. { $helped } Bu yüzden kartta sayılmaz.
challenge-best-kept = En iyi skorun geçerli: { $score }.
challenge-movers-only = Yalnızca bu oyunda hamle yapan biri meydan okuyabilir.
challenge-repeated = Bu galibiyetle zaten meydan okundu.
challenge-too-soon = Dakikada bir kez meydan okuyabilirsin. <t:{ $time }:R> yeniden dene.
challenge-lapsed = 30 gün boyunca kimse denemediği için bu meydan okumanın süresi doldu.
challenge-kept-private = Bu sunucu botun mesajlarını özel yapıyor; meydan okumayı senden başka kimse göremezdi. Bu yüzden oluşturulmadı.
maze-is-a-challenge = Bu bir meydan okuma. Oynamak için kartındaki **{ button-take-on }** düğmesine bas.
denied-spoil-challenge = Bu, bir meydan okumanın çözümünü buradaki herkese gösterir: { $link } On dakika kimse denemezse gösterilebilir. { $instead }
stats-challenges-title = ⚔️ **Meydan okumaların**
stats-challenges = Açılan: { $set } · Kazanılan: { $won }
stats-challenges-none = Henüz yok. Bir labirenti kazan ve **{ button-challenge }** düğmesine bas.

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

## The daily

command-daily = Günün bulmacasını oyna: herkese aynı, herkese tek hak
button-share = Paylaş
button-yesterday = Dün
button-play-daily = Günlük görevi oyna
button-play-unranked = Sıralamasız oyna
button-yes-quit = Evet, pes et
daily-title = Günlük görev { $date }
daily-terms = **Tek hakkın** var. En az hamle kazanır, süre önemli değil.
daily-terms-of-puzzle = “{ button-undo }” ve “{ button-restart }” hamle sayını düşürmez. Başka yerde çözmeyeceğine güveniyoruz.
daily-quit-question = **Pes ediyor musun?** İkinci hakkın yok.
daily-barred = Kaydı silinmiş olsa da bugünkü hakkını kullandın. Yeni görev <t:{ $time }:R> açılacak.
daily-streak = 🔥 Seri: { day-count }
daily-next = Sıradaki günlük görev <t:{ $time }:R> açılacak.
daily-unranked = Günü geçtiği için bu sonuç sıralamaya girmez.
daily-is-old = Bugünün labirenti için `/daily` yaz.
daily-is-gone = O günün labirentine ulaşılamıyor. Bugününki için `/daily` yaz.

## Results. $score is a count of steps or of moves, such as "72 steps".

result-won = { $score } ile kazandı
result-late = { $score } ile kazandı ama sıralamaya yetişemedi
result-lost = { $score } sonra pes etti
result-none = sonuç yok
share-title = 🐀 **Maze Rat günlük görevi { $date }**
share-result = { $name } { $result }{ $rat ->
        [beaten] , üstelik fareyi de yendi.
       *[not] .
    }
share-repeated = Bu sonucu bu kanalda zaten paylaştın.

## Yesterday

review-walked = { step-count } yürüdün.
review-moved = { move-count } yaptın.
review-not-played = Bunu oynamadın.
review-won = Çıkmayı başardın, süren { $time }.
review-late = Çıkmayı başardın ama sıralamaya yetişemedin.
review-lost = Çıkamadın.
review-place = Burada { $place }. oldun.
review-own-route = En kısa rotalardan birini izledin.
review-line = En iyi çözüm: { $moves }
review-line-waits = En iyi çözüm ({ $wait } beklemek demek): { $moves }
review-winner = 👑 Burada { $names }, { $score } ile { $crown ->
        [shared] tacı paylaştı
       *[sole] kazandı
    }.

## /leaderboard

command-leaderboard = Günlük görevde bu sunucunun en iyileri; DM'de ise son haftan
option-period = Hangi tablo (seçmezsen bugün)
choice-period = { $period ->
        [yesterday] dün
        [week] bu hafta
        [last-week] geçen hafta
        [month] bu ay
        [last-month] geçen ay
        [all] tüm zamanlar
       *[today] bugün
    }
leaderboard-title-week = Günlük görev: { $date } haftası
leaderboard-title-all = Günlük görev: tüm zamanlar
leaderboard-points-rule = Her galibiyet { $most } × hedef ÷ hamle, en az da { $least } puan getirir.
point-count = { $points } puan
leaderboard-empty = Burada henüz kazanan yok.
leaderboard-empty-past = Burada kazanan olmadı.
leaderboard-more = …ve { $more } kişi daha
leaderboard-own = { $name }, { $score } ile { $place }. sırada.
leaderboard-absent-unplayed = { $name } bugün bu tabloda yok. Girmek için burada `/daily` oyna ve kazan.
leaderboard-absent-spent = { $name } bugünkü hakkını kullandı ve bu tabloda yok. Yeni görev <t:{ $time }:R> açılacak.
leaderboard-absent-elsewhere = { $name } bugünkü görevi başka yerde kazandı. Sonucu buraya taşımak için burada `/daily` kullan.
leaderboard-absent-struck = { $name } bugünlük bu sunucunun tablolarından çıkarıldı.
leaderboard-absent-unplaced = { $name } bu tabloda yok.
leaderboard-streaks = 🔥 **En uzun seriler**
week-title = 🏆 **Son haftan**

## The recap, which a server gets each morning

recap-title = 🌅 **Dünün görevi, { $date }**
recap-played = { $people } kişi oynadı.
recap-streak = 🔥 Sunucunun galibiyet serisi: { day-count }.

## A daily's board. The first two share one short line with other news.

daily-closes = Kapanış: <t:{ $time }:R>
daily-off-briefly = Burada sayılmaz
daily-off = Bu sonuç bu sunucuda sayılmaz: bir yönetici seni tablolardan çıkardı.
daily-par-later = Hedef, gün bitene kadar gizli kalır.
maze-is-the-daily = Bu, bugünkü görev ya da ona çok benziyor. `/daily` ile oyna. Başka kullanımlar için <t:{ $time }:R> serbest kalacak.

## Points and champions

review-points = { point-count } kazandın.
month = { $month }.{ $year }
leaderboard-title-month = Günlük görev: { $month } ayı
leaderboard-best-days = Herkesin en iyi { $days } günü sayılır.
leaderboard-points-later = Bugünün puanları <t:{ $time }:R> eklenecek.
leaderboard-no-points = Burada henüz kimsenin puanı yok.
leaderboard-absent-removed = { $name } bu sunucunun tablolarından çıkarıldı.
champion-of-week = 🏆 **{ $crown ->
        [shared] Geçen haftanın şampiyonları
       *[sole] Geçen haftanın şampiyonu
    }**: { $names } ({ $score }).
champion-of-month = 🏆 **{ $crown ->
        [shared] Geçen ayın şampiyonları
       *[sole] Geçen ayın şampiyonu
    }**: { $names } ({ $score }).
champion-others = { $others } kişi daha
stats-crowns = 👑 Taçlar · Gün: { $day } · Hafta: { $week } · Ay: { $month }

## The day's post in a server's channel

post-title = 🐀 **{ daily-title }** · { daily-closes }
post-nobody = Henüz bitiren yok.
post-quitters = 🏳️ { $people } kişi pes etti.

## /stats

command-stats = Günlük görevlerin, yolculuğun, bulmaca yıldızların, yarışların ve meydan okumaların
stats-daily-title = 📅 **Günlük görevlerin**
stats-daily = Oynanan: { $played } · Kazanılan: { $won } · Seri: { $streak } · En iyi seri: { $best }
stats-daily-none = Henüz yok. Bugününki için `/daily` yaz.
stats-spread = Hedefe göre galibiyetlerin:
spread-at-par = tam hedefte
spread-within = en çok %{ $percent } üstünde
spread-beyond = %{ $percent } sınırının üstünde
stats-puzzles-title = ⭐ **Bulmaca yıldızların**
stats-level = { $level }: { $solved } bulmacadan { $stars } ⭐
stats-puzzles-none = Henüz yok. `/puzzle` ile başla.
stats-races-title = 🏁 **Son 30 gündeki yarışların**
stats-races = Yarış: { $raced } · Kazanılan: { $won }
stats-races-none = Henüz yok. `/race` ile bir yarış aç.

## /settings

command-settings = Bu sunucudaki Maze Rat ayarlarını gör ya da değiştir
option-recap = Bot her gün dünün ilk üçünü paylaşsın mı
option-default-look = Görünüm seçmemiş üyeler için tahtaların nasıl çizileceği
option-language = Herkese açık tahta ve mesajların dili
option-strike = Bir üyeyi bugünlük bu sunucunun tablolarından çıkar
choice-recap = { $recap ->
        [off] kapalı
        [no-channel] açık, kendi kanalı olmadan
       *[on] açık
    }
choice-no-default = varsayılan yok
choice-language = { $name }
settings-title = ⚙️ **Bu sunucunun ayarları**
settings-recap = Sabah özeti: **{ $value }**
settings-look = Seçim yapmamış üyeler için görünüm: **{ $value }**
settings-language = Herkese açık mesajların dili: **{ $value }**
settings-saved = Kaydedildi.
settings-struck = <@{ $id }> bugünlük bu sunucunun tablolarından çıkarıldı.
settings-denied = `/settings` komutunu yalnızca Sunucuyu Yönet izni olanlar kullanabilir.
settings-need-server = `/settings` yalnızca sunucularda kullanılır.
option-channel = Botun günlük görevi kendiliğinden paylaşacağı kanal
option-remove = Bir üyeyi geri alınana kadar bu sunucunun tüm tablolarından çıkar
option-restore = Çıkarılan bir üyeyi bu sunucunun tablolarına geri al
settings-removed = <@{ $id }>, `/settings restore:` kullanılana kadar bu sunucunun tüm tablolarından çıkarıldı.
settings-restored = <@{ $id }> bu sunucunun tablolarına geri alındı.
settings-not-removed = <@{ $id }> çıkarılmamıştı, bu yüzden bir şey değişmedi. Bir günlük çıkarma geri alınamaz.
settings-channel = Günlük görev kanalı: <#{ $id }>
settings-no-channel = Günlük görev kanalı: **yok**
permission-view-channel = Kanalı Görüntüle
permission-send-messages = Mesaj Gönder
channel-lacks = Hiçbir şey değişmedi. <#{ $id }> kanalında botun eksik izni var: { $missing }. İzin verip yeniden dene.
channel-needs-install = Hiçbir şey değişmedi: bot yalnızca eklendiği sunucularda kendiliğinden paylaşım yapabilir.
channel-fallback = Paylaşım yapılana kadar özet, günün ilk `/daily` komutuyla gelir. `/settings channel:` yeniden dener.
channel-gone = ⚠️ O kanal artık yok. { channel-fallback }
channel-forbidden = ⚠️ Bot orada paylaşım yapamıyor: { permission-view-channel } ve { permission-send-messages } izinleri gerekli. { channel-fallback }
channel-refused = ⚠️ Discord paylaşımı reddetti; nedeni bir AutoMod kuralı olabilir. { channel-fallback }

## /help

command-help = Nasıl oynanır
help-how-to-play = { "**" }Nasıl oynanır**
help-commands = { "**" }Komutlar**
help-play-this-maze = - **{ $name }**, bir mesajın Uygulamalar menüsünde: Kod bloğundaki, dosyasındaki ya da tahtasındaki labirenti oyna

## Its pages. A phone's row holds three labels of about ten letters.

button-help-mazes = Labirentler
button-help-commands = Komutlar
button-help-puzzles = Bulmacalar
button-help-races = Yarışlar
button-help-daily = Günlük görev
button-help-drawing = Kendi labirentin
help-mazes =
    { "**" }Labirentler**
    Ok düğmeleriyle çıkışa yürü. Kanaldaki herkes hamle yapabilir.
    - **Tempo**, her basışta bir kare ilerlemekle sonraki kavşağa depar atmak arasında geçiş yapar.
    - **{ button-type }** ile `4r 2d` gibi birkaç hamleyi birden girersin.
    - Bir oyunu yalnızca başlatan kişi ya da bir moderatör bitirebilir veya çözümünü gösterebilir; on dakika hamle olmazsa bunu herkes yapabilir.

    { "**" }Simgeler**
    Oyunda: `*` sen · `E` çıkış · `.` yürünen · `#` ya da `|` duvar · `~` sis
    Koşuda: `^ > v <` fare · `*` rotası · `-` geri dönülen ya da taranan · `.` uğranmayan
help-puzzles =
    { "**" }Bulmacalar**
    `/puzzle` ile başla. `kind` ve `level` seç ya da `cat-hard-brie` gibi bir kod ver.
    `kind:mix` şu öğelerden ikisini ya da üçünü birleştirir:
    { $rules }

    `/journey` bunları yüz bölümde tek tek öğretir. Yedi galibiyet sonraki dünyayı açar.
    Hedef, kazanmaya yeten en az hamle sayısıdır. **{ button-undo }** son basışı, **{ button-restart }** ise hepsini geri alır. **{ button-hint }** en iyi hamleyi söyler ve yardım sayılır.
    Yardım almadan tam hedefte kazanmak ⭐⭐⭐, hedefin bir buçuk katını aşmadan kazanmak ⭐⭐, diğer galibiyetler ⭐ getirir. Yıldızlarını `/stats` sayar.
help-races =
    { "**" }Yarışlar**
    `/race`, bir labirent ya da bulmaca için en fazla 25 kişilik bir lobi açar.
    - **{ button-join }** sana özel bir tahta verir. **{ button-start }** geri sayımı başlatır, ardından her tahtada aynı labirent görünür.
    - İlk çıkan kazanır; kanal da sıralamayı izler.
    - Fare de yarışır, yani tek kişi yeter. `rat` ile onu hırslandırabilir ya da yarıştan çıkarabilirsin.
    - Yarış; herkes çıkınca ya da pes edince, ilk kişi çıktıktan bir dakika (bulmacada üç dakika) sonra ya da on dakika dolunca biter.
    - **{ button-rematch }** yeni bir labirent getirir ve galibiyet sayılarını korur.
    - `/race rounds:5` bir kupa açar: her tur puan verir, en çok puanı toplayan kazanır.
help-daily =
    { "**" }Günlük görev**
    `/daily` herkes için aynı bulmacadır ve tek hakkın vardır. Ne zaman kapanacağı tahtada yazar.
    - Perşembe ve pazar kedi, diğer günler karışık. Pazartesi kolay, cumadan pazara zordur.
    - En az hamle kazanır, eşitlikte taç paylaşılır. **{ button-undo }** ve **{ button-restart }** hamle sayını düşürmez, o yüzden ileriyi düşün.
    - Galibiyet 100 × hedef ÷ hamle puan getirir. Haftada en iyi beş, ayda en iyi yirmi günün sayılır.
    - `/leaderboard` tabloları, `/stats` serini ve taçlarını gösterir. **{ button-yesterday }** düğmesi çözümü gösterir.
    - **{ button-share }**, denemeni baştan sona gösteren bir kart gönderir: 🟩 kalıcı hamleler, 🔴 geri döndüğün hamleler, 🔶 ikisinden de biraz, ➖ kaydedilmemiş.
help-drawing =
    { "**" }Kendi labirentin**
    Duvarları `#` ile çiz, zemini nokta ya da boşluk bırak, başlangıcı `S`, çıkışı `E` ile işaretle:
    { $example }
    - Kod bloğu içinde gönder, sonra mesajın Uygulamalar menüsünden **Play this maze** komutunu seç.
    - Ya da metin dosyası olarak kaydedip `/maze`, `/solve` veya `/race` komutuna `file` olarak ver.
    - Bulmaca için içine öğeler çiz: { $parts }.
    - Başka simgeler, emojiler ve hesap tabloları da olur. Dosya anlaşılmazsa bot tahminlerini gösterir.
button-help-privacy = Gizlilik
help-privacy =
    { "**" }Gizlilik**
    - Bot, Discord kimliğini oyunların, sonuçların, yıldızların, taslağın ve meydan okumalarınla birlikte saklar. Günlük görev, yarış ya da meydan okuma oynadığın yerlerde adını da saklar.
    - Yalnızca senin gösterdiğin mesajları okur. Bir dosyadan yalnızca labirenti ve dosyanın adını saklar.
    - Oyunlar, koşular ve yarışlar bittikten 30 gün sonra, taslaklar ve meydan okumalar ise 30 gün kullanılmayınca silinir. Sonuçların, yıldızların ve adın sen silene kadar kalır.
    - `/forget` verilerini siler ve saklanan bir şey varsa söyler. Discord'daki mesajlara ve botu barındıranın yedeklerine ulaşamaz.
help-support = Sorun bildirmek ya da verilerini sormak için: <{ $url }>
help-support-unset = Sorun bildirmek ya da verilerini sormak için bu botu çalıştıran kişiye ulaş.

## Commands, options and choices. Each holds at most 100 characters. Their names are not translated.

command-maze = Bir labirent başlat ya da süren oyunu geri getir
command-puzzle = Kediyi atlat, sandık it, buzda kay ya da karışık bir bulmaca dene
command-solve = Farenin bir labirenti adım adım çözmesini izle
command-compare = Bütün çözücüleri aynı labirentte karşılaştır
command-forget = Botun senin hakkında sakladığı her şeyi sil
option-name = Bir labirentin adı ya da medium-cheese gibi bir kod
option-size = Bu boyutta yeni, rastgele bir labirent
option-file = Metin dosyası ya da resim olarak kendi labirentin
option-legend = Dosyanın nasıl okunacağı, örneğin: wall=1 start=2 exit=9,14
option-fog = Henüz görmediğin yerleri gizle
option-private = Yalnızca sen görürsün
option-look = Tahtanın nasıl çizileceği; varsayılan görünümün olur
option-solo = Tahtayı herkes görür ama yalnızca sen oynarsın
option-generator = Yeni labirenti üreten algoritma
option-loops = Yeni labirentteki döngü sayısı
option-algorithm = Çıkışı nasıl arayacağı (seçmezsen right-hand)
option-speed = Ne kadar hızlı gideceği; duraklatılmışsa başlangıçta bekler
option-kind = Hangi bulmaca
option-level = Yeni bulmacanın zorluğu
option-puzzle-name = Bir bulmaca kodu, örneğin cat-hard-brie
option-puzzle-file = Kendi bulmacan: kedi için C, peynir için o gibi öğeler içeren bir metin dosyası
choice-size = { $size ->
        [small] küçük
        [large] büyük
        [huge] dev
       *[medium] orta
    } ({ $width } × { $height })
choice-look = { $look ->
        [words] sözcükler
        [emoji] emoji
        [picture] resim
       *[text] metin
    }
choice-speed = { $speed ->
        [fast] hızlı
        [slow] yavaş
        [paused] duraklatılmış
       *[normal] normal
    }
choice-kind = { $kind ->
        [mix] karışık
        [cheese] peynir
        [ice] buz
       *[cat] kedi
    }
choice-level = { $level ->
        [medium] orta
        [hard] zor
       *[easy] kolay
    }
choice-algorithm = { $name ->
        [right-hand] { $name } (sağ el kuralı)
        [left-hand] { $name } (sol el kuralı)
        [tremaux] { $name } (tebeşirle işaretleme)
        [bfs] { $name } (genişlik öncelikli arama)
        [astar] { $name } (A* araması)
        [dfs] { $name } (derinlik öncelikli arama)
        [pledge] { $name } (dönüş sayma)
        [dead-ends] { $name } (çıkmazları doldurma)
       *[other] { $name }
    }
choice-generator = { $name ->
        [backtracker] { $name } (geri izleme)
        [hunt-and-kill] { $name } (avla ve öldür)
        [binary-tree] { $name } (ikili ağaç)
        [division] { $name } (özyinelemeli bölme)
        [growing-tree] { $name } (büyüyen ağaç)
       *[other] { $name }
    }

## How a maze file was read

read-as = { $width } × { $height } olarak okundu, duvarlar: { $walls }; başlangıç: { $start }; { $ending }.
read-tile = { $row }. sıra, { $column }. sütun
read-no-exit = çıkış yok
read-exits = { $count ->
        [1] çıkış: { $tile }
       *[other] { $count } çıkış var, ilki: { $tile }
    }
read-unreachable = { $count ->
        [1] { $exits }; çıkışa ulaşılamıyor
       *[other] { $exits }; hiçbirine ulaşılamıyor
    }
read-route = { $exits }; en kısa rota { step-count }
read-par = { $exits }; hedef { move-count }

## Parts of the refusals below. `S`, `E`, `#` and `.` are what people type: keep them as they are.

reading-place = { $line }. satır, { $column }. sütun
reading-space = boşluk
reading-more = { $count } tane daha
reading-symbol-at = { $symbol } ({ $place })
reading-with-guess = { $cause } Ya da bir lejant ver; şu uyabilir: { $legend }.

## A file that is not a maze's text

reading-too-big = Bu dosya { $size } KiB; labirent dosyası en fazla { $most } KiB olabilir. Daha küçüğünü kullan.
reading-file-rich-text = Bu bir zengin metin (RTF). Düz metin olarak kaydet: TextEdit'te Biçim menüsünden Düz Metin Yap'ı seç.
reading-file-pdf = Bu bir PDF. Labirenti bir metin düzenleyiciye kopyalayıp düz metin olarak kaydet.
reading-file-picture = Bu bir resim. Labirenti duvar için `#`, başlangıç için `S`, çıkış için `E` kullanarak yaz ve düz metin olarak kaydet.
reading-file-word = Bu bir Word belgesi. Düz metin (.txt) olarak kaydet.
reading-file-workbook = Bu bir Excel çalışma kitabı. Düz metin (.csv) olarak kaydet.
reading-file-office = Bu bir Word belgesi, başka bir ofis belgesi ya da ZIP arşivi. Labirenti düz metin (.txt ya da .csv) olarak kaydet.
reading-not-utf8 = Bu, UTF-8 metni değil ({ $place }). Labirenti UTF-8 düz metin olarak kaydet.
reading-invisible = Görünmez bir karakter var: { $symbol } ({ $place }). Onu sil.
reading-no-grid = Bunda ızgara yok. Duvar için `#`, başlangıç için `S`, çıkış için `E` kullanarak bir tane çiz.
reading-words = Metinde { $line }. satırda labirentin bir sırası yerine kelimeler var. Yalnızca ızgarayı, en fazla bir satır başlıkla gönder.
reading-not-a-maze = Bu labirente benzemiyor: içinde { $count } farklı simge var, örneğin { $culprit }. Yalnızca ızgarayı gönder: duvar `#`, zemin boşluk ya da `.`, başlangıç `S`, çıkış `E` olsun.

## The shape of the grid

reading-too-wide = Metinde { $line }. satırdaki sıra { $most } kare sınırını aşıyor. Her satırda tek sıra olan, daha dar bir labirent kullan.
reading-too-tall = Bu, { $most } sıra sınırını aşıyor. Daha küçük bir labirent kullan ve dosyada başka bir şey bırakma.
reading-too-small = Labirentte en az iki sıra ve iki sütun olmalı. Her satıra bir sıra çiz: duvar `#`, başlangıç `S`, çıkış `E` olsun.
reading-tab = Bir sekme karakteri var ({ $place }) ve kaç kare ettiği belli değil. Yerine boşluk koy.
reading-not-a-tile = { $text } ({ $place }) bir kare değil. Her kareyi tek simgeyle yaz; örneğin duvar için `#`, zemin için `.`.
reading-wrong-size = Metinde { $line }. satırda boyut { $first } × { $second } yazıyor ama ızgara { $width } × { $height }. Boyutu düzelt ya da sil.
reading-coordinates = Metinde { $line }. satırdan itibaren gelen sayılar koordinata benziyor; bunların dizilişi dosyadan dosyaya değişir. Onları sil, başlangıcı `S`, çıkışı `E` ile işaretle.
reading-uneven = Metinde { $line }. satırda { $length } kare, { $model }. satırda ise { $usual } kare var. Bütün sıraları aynı uzunlukta yap.
reading-uneven-drawing = Metinde { $line }. satırda { $length } karakter, { $model }. satırda ise { $usual } karakter var; bu yüzden duvarlar hizalanmıyor. Bütün sıraları aynı uzunlukta yap.
reading-blank-line = Izgaranın ortasındaki { $line }. satır boş. Onu sil ve dosyada tek labirent bırak; orası koridorsa zemini `.` ile çiz.
reading-lost-indent = Metinde { $line }. satır, girintisi kaybolmuş gibi diğer sıralardan daha solda başlıyor. Sıraları hizala ya da zemini `.` ile çiz.
reading-indent-or-corridor = Metinde { $line }. satırdan itibaren her sıra boşlukla başlıyor; bu girinti de olabilir, koridor da. Girintiyi kaldır ya da zemini `.` ile çiz.
reading-collapsed-message = Metinde { $line }. satır diğer sıralardan kısa ve hiçbir yerde yan yana iki boşluk yok; yapıştırırken boşluklar birleşmiş olabilir. Labirenti dosya olarak veya kod bloğunda gönder ya da zemini `.` ile çiz.
reading-collapsed-file = Metinde { $line }. satır diğer sıralardan kısa ve hiçbir yerde yan yana iki boşluk yok; yapıştırırken boşluklar birleşmiş olabilir. Eksik boşlukları geri koy ya da zemini `.` ile çiz.

## Wall and floor. $symbols is a list.

reading-foreign = { $culprit } ne anlama geliyor, belli değil: labirentte işaretlerin dışında { $symbols } var. Duvar için bir, zemin için bir simge kullan; başlangıç `S`, çıkış `E` olsun.
reading-only-marks = Labirentte duvar için bir, zemin için başka bir simge olmalı; bunda işaretlerden başka bir şey yok. Duvarları `#`, zemini `.` ile çiz.
reading-one-symbol = Labirentte duvar için bir, zemin için başka bir simge olmalı; bunda işaretlerin dışında yalnızca { $symbol } var. Duvarları `#`, zemini `.` ile çiz.
reading-which-wall = Kenarlara bakınca { $symbols } arasından hangisinin duvar olduğu anlaşılmıyor. Duvarları `#`, zemini `.` ile çiz.

## The start and the exit. $first, $second and $mark are reading-symbol-at.

reading-two-starts = Birden fazla başlangıç var: { $first } ve { $second }. Yalnızca birini bırak.
reading-two-exits = Hem { $first } hem de { $second } çıkış olabilir. Bütün çıkışlar için tek bir harf kullan ve o harfi başka yerde kullanma.
reading-a-without-b = { $mark } ancak çıkış `B` ise başlangıç sayılır. Başlangıcı `S`, çıkışı `E` ile işaretle.
reading-unmarked-start = Başlangıç işaretlenmemiş ve { $gaps }. Başlangıcı `S` ile işaretle.
reading-unmarked-exit = Çıkış işaretlenmemiş ve { $gaps }. Çıkışı `E` ile işaretle.
reading-unmarked-both = Başlangıç da çıkış da işaretlenmemiş ve { $gaps }. Başlangıcı `S`, çıkışı `E` ile işaretle.
reading-no-gap = dış duvarda hiç açıklık yok
reading-wide-door = açıklık ({ $place }) tek bir geniş kapı olabilir
reading-gaps = { $count ->
        [1] dış duvarda tek bir açıklık var ({ $place })
       *[other] dış duvarda { $count } açıklık var (ilki: { $place })
    }

## A legend, which says how to read a file. Its keys (wall, start, exit, lines) are never translated.

legend-example = Lejant şöyle yazılır: `wall=1 start=2 exit=9,14`.
legend-too-long = Bu lejant çok uzun. { legend-example }
legend-unknown-key = { $entry } lejantta kullanılamaz. { legend-example }
legend-key-twice = Lejantta `{ $key }` iki kez geçiyor. Bir kez yaz.
legend-bad-end = Lejanttaki { $entry } için tek bir simge ya da 1'den başlayarak sayılan bir sıra ve sütun gerekir. { legend-example }
legend-bad-lines = Lejanttaki { $entry } için labirentin 1'den başlayarak sayılan ilk ve son satırı gerekir; örneğin `lines=2-10`.
legend-past-end = Lejanta göre labirent { $line }. satırda başlıyor ama dosya daha önce bitiyor. Labirentin bulunduğu satırları ver.
legend-absent-wall = Lejanta göre duvar { $walls } ama labirentte yalnızca { $symbols } var. Duvarları dosyada oldukları gibi ver.
legend-absent-start = Lejanta göre başlangıç { $symbol } ama labirentte bu yok. Büyük/küçük harfe dikkat ederek labirentteki bir simgeyi ya da bir sıra ve sütun ver.
legend-absent-exit = Lejanta göre çıkış { $symbol } ama labirentte bu yok. Büyük/küçük harfe dikkat ederek labirentteki bir simgeyi ya da bir sıra ve sütun ver.
legend-outside-start = Lejanttaki başlangıç ({ $position }), { $height } sıra ve { $width } sütunluk labirentin dışında. Önce sırayı yaz ve saymaya 1'den başla.
legend-outside-exit = Lejanttaki çıkış ({ $position }), { $height } sıra ve { $width } sütunluk labirentin dışında. Önce sırayı yaz ve saymaya 1'den başla.
legend-on-wall = Lejant, başlangıcı ya da çıkışı duvara koyuyor ({ $place }). Bir zemin karesi ver: önce sırayı yaz ve saymaya 1'den başla.
legend-same-tile = Başlangıç ve çıkış aynı karede ({ $place }). Lejantta iki farklı kare ver.
reading-no-walls = CSV dosyası renkleri saklamadığı için bu tabloda duvar yok. Duvar olan her hücreye `x` yaz ve yeniden kaydet.
reading-hidden-wall = { $mark } bir alt çizginin yerinde duruyor; altında duvar olup olmadığı belli değil ve bu, yolu değiştiriyor. Odaları daha geniş çiz ya da başlangıç ve çıkış için kenarda boşluk bırak.
legend-bad-under = Lejantta { $entry } için `start`, `exit`, `both` ya da `none` gerekir: altında duvar olan uçlar.
legend-bad-part = Lejantta { $entry } için `cat=M` örneğindeki gibi tek bir simge gerekir.
legend-absent-part = Lejantta { $entry } var, ama bu simge labirentte yok. Labirentte olan bir simgeyi, büyük-küçük harfine uyarak ver.

## Labirent resimleri

picture-read = Resim şöyle okundu: duvarlar mavi, başlangıç yeşil nokta, çıkış kırmızı kare.
picture-unclear-ends = Resimde tek bir başlangıç ve tek bir çıkış görünmüyor, bu yüzden bunlar bir tahmin.
picture-unclear-walls = Resimdeki bazı duvarlar belirsiz ve rota onlara bağlı.
picture-no-route = Resimde başlangıcı çıkışa bağlayan bir rota yok, yani yanlış okunmuş olabilir.
picture-in-doubt = { $cause } `check --guesses` okumaları listeler. En olası okumanın lejantı: { $legend }.
picture-no-maze = Bu resimde labirent okunamadı. Resim, kare ızgara üzerinde çizgi ya da bloklardan oluşan bir labirenti tam tepeden göstermeli: yuvarlak, altıgen ya da eğik çekilmiş olmamalı.
picture-too-big = Bir resim en çok { $most } MB olabilir. Daha küçük bir kopyasını ya da ekran görüntüsünü gönder.
picture-too-many-pixels = Bu resim { $width } × { $height } piksel; en çok { $most } megapiksel olabilir. Daha küçük bir kopyasını ya da ekran görüntüsünü gönder.
picture-too-many-tiles = Bu resimdeki labirent { $width } × { $height } kare; bir kenar en çok { $most } olabilir.
picture-damaged = Bu resim bozuk ya da eksik. Yeniden kaydet ve yeni kopyayı gönder.
reading-file-other-picture = Bu tür resimler okunamıyor. PNG, JPEG, WebP ya da GIF olarak kaydet.
picture-no-pieces = Resimden yalnızca duvarlar, başlangıç ve çıkış okunur; bu bulmacanın parçaları okunmaz. Bulmacayı metin olarak gönder.
picture-legend = Bir resmin lejantı yalnızca `start` ve `exit` alır, her biri sıra ve sütun olarak: `start=2,1 exit=20,21`.
picture-end-on-wall = Resimde { $position } bir duvar. Önce sırayı yaz, saymaya 1'den başla ve duvarları da say.
picture-same-tile = Lejant, başlangıcı ve çıkışı aynı kareye koyuyor.
picture-not-attached = Rotanın çizildiği resim buraya eklenemiyor. Fare yine de yolu gösterebilir.
read-picture-as = Resimden { $width } × { $height } olarak okundu; başlangıç: { $start }; { $ending }.
alt-picture-reading = Duvarları maviyle çizilmiş, başlangıcında yeşil nokta, çıkışında kırmızı kare olan resim.
alt-picture-route = Varsa en kısa rotanın yeşil noktadan kırmızı kareye kırmızıyla çizildiği resim.
help-solve-this-maze = - **{ $name }**, aynı menüde: Fareyi gönder ya da rotayı bir resmin üzerine çiz

## When Discord does not take an answer

answer-refused = Discord botun yanıtını reddetti. Bu sunucunun AutoMod'u yanıta ya da bir dosya adına takılmış olabilir.
answer-failed = Discord, botun yanıtını alırken hata verdi. Yanıtı görmüyorsan tekrar dene.
answer-cut-short = Bot yanıt veremeden kapatıldı. Geri döndüğünde tekrar dene.
form-too-late = Çok uzun sürdü. Düğmeye yeniden bas.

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

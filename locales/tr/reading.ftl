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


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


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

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

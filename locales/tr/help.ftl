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

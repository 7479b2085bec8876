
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

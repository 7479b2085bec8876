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

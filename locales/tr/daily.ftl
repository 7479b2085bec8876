## The daily

command-daily = Günün bulmacasını ya da sisli labirentini oyna: herkese aynı, herkese tek hak
button-share = Paylaş
button-yesterday = Dün
button-play-daily = Günlük görevi oyna
button-play-unranked = Sıralamasız oyna
button-yes-quit = Evet, pes et
daily-title = Günlük görev { $date }
daily-terms = **Tek hakkın** var. Sıralamada önce hamle sayısına, sonra şu andan itibaren geçen süreye bakılır.
daily-terms-of-puzzle = “{ button-undo }” ve “{ button-restart }” hamle sayını artırmaz da azaltmaz da. İpucu ve kod yok; hedef en sonda gösterilir. Başka yerde çözmeyeceğine güveniyoruz.
daily-quit-question = **Günlük görevde pes ediyor musun?** Kaybetmiş sayılırsın ve ikinci hakkın olmaz.
daily-barred = Kaydı silinmiş olsa da bugünkü hakkını kullandın. Yeni görev UTC gece yarısında başlar.
daily-streak = 🔥 Seri: { day-count }
daily-streak-sentence = { daily-streak }.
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
share-result = <@{ $id }> { $result }{ $rat ->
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
review-winner = 👑 Burada <@{ $id }>, { $score } ile kazandı.

## /leaderboard

command-leaderboard = Günlük görevde bu sunucunun en iyileri; DM'de ise son haftan
option-period = Hangi tablo (seçmezsen bugün)
choice-period = { $period ->
        [yesterday] dün
        [week] bu hafta
        [all] tüm zamanlar
       *[today] bugün
    }
leaderboard-title-week = Günlük görev: { $date } haftası
leaderboard-title-all = Günlük görev: tüm zamanlar
leaderboard-points-rule = Her galibiyet { $most } eksi hamle sayısı kadar, en az da { $least } puan getirir.
point-count = { $points } puan
leaderboard-empty = Burada henüz kazanan yok.
leaderboard-empty-past = Burada kazanan olmadı.
leaderboard-more = …ve { $more } kişi daha
leaderboard-own = <@{ $id }>, { $score } ile { $place }. sırada.
leaderboard-absent-unplayed = <@{ $id }> bugün bu tabloda yok. Girmek için burada `/daily` oyna ve kazan.
leaderboard-absent-spent = <@{ $id }> bugünkü hakkını kullandı ve bu tabloda yok. Yeni görev UTC gece yarısında.
leaderboard-absent-elsewhere = <@{ $id }> bugünkü görevi başka yerde kazandı. Sonucu buraya taşımak için burada `/daily` kullan.
leaderboard-absent-struck = <@{ $id }> bugünlük bu sunucunun tablolarından çıkarıldı.
leaderboard-absent-unplaced = <@{ $id }> bu tabloda yok.
leaderboard-streaks = 🔥 **En uzun seriler**
week-title = 🏆 **Son haftan**

## The recap, which a server gets each morning

recap-title = 🌅 **Dünün görevi, { $date }**
recap-played = { $people } kişi oynadı.
recap-streak = 🔥 Sunucunun galibiyet serisi: { day-count }.

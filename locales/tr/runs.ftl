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

## Why a solver took a step

reason-hand-on-wall = { $hand ->
        [left] Fare sol patisini duvara koyuyor.
       *[right] Fare sağ patisini duvara koyuyor.
    }
reason-side-open = { $hand ->
        [left] Solu açık, o yüzden sola dönüyor.
       *[right] Sağı açık, o yüzden sağa dönüyor.
    }
reason-straight = { $hand ->
        [left] Solunda duvar var, o yüzden düz gidiyor.
       *[right] Sağında duvar var, o yüzden düz gidiyor.
    }
reason-corner = { $hand ->
        [left] Solunda ve önünde duvar var, o yüzden sağa dönüyor.
       *[right] Sağında ve önünde duvar var, o yüzden sola dönüyor.
    }
reason-meets-wall = { $hand ->
        [left] Bir duvara rastlayıp sağa dönüyor. { $next }
       *[right] Bir duvara rastlayıp sola dönüyor. { $next }
    }
reason-no-wall = Farenin yanında duvar yok.
reason-walks-up = Henüz tutunacak duvar yok, o yüzden yukarı yürüyor.
reason-dead-end = Burası çıkmaz, o yüzden geri dönüyor.
reason-chalks-start = Fare başlangıcı tebeşirle işaretliyor.
reason-all-chalked = Her yol ya duvar ya da işaretli, o yüzden geri çekiliyor.
reason-one-unchalked = Tek bir yol işaretsiz, o yüzden oraya giriyor.
reason-several-unchalked = Birkaç yol işaretsiz, o yüzden en sağındakini seçiyor.
reason-flood-begins = Dalga başlangıçtan yayılıyor.
reason-nearest = Taranmamış en yakın kare başlangıçtan { $distance } adım uzakta.
reason-search-begins = Arama başlangıçtan yola çıkıyor.
reason-most-promising = En umut veren kare: başlangıçtan { $walked } adım uzakta, çıkışa en az { $toGo } adım var.
reason-fixed-order = Fare hep aynı sırayla yukarıyı, sağı, aşağıyı ve solu deneyecek.
reason-first-unvisited = { $way ->
        [up] Yukarısı açık ve gezilmemiş, o yüzden yukarı gidiyor.
        [right] Yukarısı duvar ya da gezilmiş, o yüzden sağa gidiyor.
        [down] Yukarısı ve sağ taraf duvar ya da gezilmiş, o yüzden aşağı gidiyor.
       *[left] Yukarısı, sağ taraf ve aşağısı duvar ya da gezilmiş, o yüzden sola gidiyor.
    }
reason-all-visited = Buradan her yol ya duvar ya da gezilmiş, o yüzden geri dönüyor.
reason-pledges = Fare yukarı yönelecek ve önüne çıkan duvarları dolaşırken dönüşlerini sayacak.
reason-heads-up = Geri alacağı dönüş yok, o yüzden yukarı yöneliyor.
reason-counts-turns = { $next } Geri alınacak sola dönüş: { $turns }.
reason-filling-begins = Doldurma başlıyor. Başlangıç ve çıkış hiç doldurulmaz.
reason-fills-dead-end = Bu kare bir çıkmaz, o yüzden dolduruluyor.
reason-fills-next = Böylece bu kare de çıkmaz oldu ve dolduruluyor.
reason-only-route-left = Çıkmaz kalmadı; açık kalan kareler rotayı veriyor.
reason-floods-the-rest = Çıkmaz kalmadı ama tek bir rota da yok, o yüzden kalanını bir dalga tarıyor.
reason-own = { $reason }

## Choosing and comparing solvers

solver-not-for-puzzles = `{ $solver }` yalnızca düz labirentleri bilir, bulmaca oynayamaz. En iyi çözümü izlemek için `algorithm` seçeneğini çıkar.
compare-not-for-puzzles = Çözücüler yalnızca düz labirentleri bilir, bu yüzden bulmacada karşılaştırılamaz. En iyi çözümü izlemek için `/solve` kullan.
compare-flood-note = `bfs`, `astar` ve `dead-ends` için adım sayısı yürünen yolu değil, taranan kareleri gösterir.
compare-solver = çözücü
compare-out = yol
compare-steps = adım
compare-route = rota
compare-yes = var
compare-no = yok

## How a run ended

outcome-escaped = { $solver ->
        [search] Arama
       *[rat] Fare
    } çıkışa { $steps } adımda ulaştı. En kısa rota { shortest-count }.
outcome-no-exit = { $solver ->
        [search] Arama
       *[rat] Fare
    } { step-count } sonra pes etti: ulaşılacak çıkış yok.
outcome-walled-off = { $solver ->
        [search] Arama
       *[rat] Fare
    } { step-count } sonra pes etti: çıkış duvarla kapalı.
outcome-outer-wall = Çıkışa ulaşmak mümkün ama fare { step-count } sonra hâlâ, çıkışa değmeyen dış duvarı dolaşıyor.
outcome-solved = Fare bulmacayı { $moves } hamlede, yani tam hedefte çözdü.
outcome-island = Çıkışa ulaşmak mümkün ama fare { step-count } sonra bir adanın çevresinde dönüp duruyor.
reason-flood-arrives = Dalga çıkışa ulaştı.

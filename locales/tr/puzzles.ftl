## Why the rat made a move in a puzzle. $way is move-up, move-down, move-left or move-right.

reason-line-begins = Fare en iyi çözümü hesapladı: { move-count }.
reason-line-waits = Bekliyor ve kedinin yaklaşmasına izin veriyor.
reason-cat-follows = Fare { $way } gidiyor. Kedi peşinde ama yetişemiyor.
reason-cat-stuck = Kedi takılmışken { $way } gidiyor.
reason-line-to-cheese = En kısa turun sıradaki peyniri için { $way } gidiyor.
reason-cheese-eaten = { $count ->
        [0] Fare { $way } gidip son peyniri yiyor.
       *[other] Fare { $way } gidip bir peynir yiyor. { $count } tane kaldı.
    }
reason-line-to-exit = Çıkışa doğru, { $way } gidiyor.
reason-slid = { $tiles } kare { $way } kayıyor.
reason-line-wins = Fare { $way } gidip çıkışa ulaşıyor.

## The rule that a puzzle's first board teaches

puzzle-rule-cat = Her hamlenden sonra kedi sana doğru iki adım atar: gidebiliyorsa yana, yoksa yukarı ya da aşağı.
puzzle-rule-cheese = Çıkışı açmak için bütün peynirleri ye.
puzzle-rule-ice = Buzda bir şey seni durdurana dek kayarsın.

## Why someone's own file is not a puzzle. `C`, `o`, `S` and `E` are typed in the file.

puzzle-too-big = Bir bulmacanın eni en fazla { $mostWidth }, boyu en fazla { $mostHeight } kare olabilir. Bu ise { $width } × { $height }.
puzzle-count-cat = Kedi bulmacasında { $letter } ile işaretli tam bir kedi olmalı. Burada { $count } tane var.
puzzle-count-cheese = Peynir bulmacasında her biri { $letter } ile işaretli 1 ila { $most } peynir olmalı. Burada { $count } tane var.
puzzle-piece-on-end = Başlangıcın ya da bir çıkışın üzerinde { $letter } var. Bunları ayrı karelerde `S` ve `E` ile işaretle.
puzzle-no-exit = Bulmacanın bir çıkışı olmalı. `E` ile işaretle.
puzzle-unsolvable-cat = Bu bulmacanın çözümü yok: yakalanmadan çıkışa ulaşılamıyor.
puzzle-unsolvable-cheese = Bu bulmacanın çözümü yok: hiçbir rota bütün peynirlerden geçip çıkışa varmıyor.
puzzle-unsolvable-ice = Bu bulmacanın çözümü yok: kayarak çıkışa ulaşılamıyor.

## Hints

hint-move = İpucu: { $move ->
        [up] yukarı git
        [down] aşağı git
        [left] sola git
        [right] sağa git
       *[wait] bekle
    }. { $moves } hamle kaldı.
hint-undo = İpucu: buradan olmaz. { $presses } kez geri al.
hint-restart = İpucu: buradan olmaz. Baştan başla.

## A generated puzzle whose code is withheld

recipe-puzzle-cat = { $level ->
        [easy] Kolay
        [hard] Zor
       *[medium] Orta zorlukta
    } bir kedi bulmacası
recipe-puzzle-cheese = { $level ->
        [easy] Kolay
        [hard] Zor
       *[medium] Orta zorlukta
    } bir peynir bulmacası
recipe-puzzle-ice = { $level ->
        [easy] Kolay
        [hard] Zor
       *[medium] Orta zorlukta
    } bir buz bulmacası

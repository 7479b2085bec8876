
## Why the rat made a move, and why parts don't make a puzzle

reason-line-goes = Fare { $way } gidiyor.
reason-exit-barred-by-cheese = Fare { $way } gidip çıkışa geliyor, ama çıkış hâlâ kapalı.
reason-doors-open = Fare { $way } gidip anahtarı alıyor. Bütün kapılar açılıyor.
reason-crate-pushed = Bir sandığı { $way } itiyor.
reason-crate-trapped = Bir sandığı { $way }, kapana itiyor. İkisi de yok oluyor.
reason-cat-trapped = Fare { $way } gidip bir kediyi kapana çekiyor.
reason-hole-used = Fare { $way } gidip bir deliğe giriyor ve eşinden çıkıyor.
puzzle-stray = Burada { $letter } var; bu tür bulmacada yeri yok. Onu çıkar ya da “karışık” türünü seç.
puzzle-too-many = Bir bulmacada en fazla { $most } tane { $letter } olabilir. Burada { $count } tane var.
puzzle-door-without-key = Bir kapı ({ $door }) var ama anahtar yok. { $key } ile bir tane ekle.
puzzle-hole-without-twin = Bir deliğin tam bir eşi olmalı, yani { $letter } iki kez bulunmalı. Burada { $count } tane var.
puzzle-unsolvable-mix = Bu bulmacanın çözümü yok: çıkışa ulaşılamıyor.
puzzle-too-intricate = Bu bulmaca hesaplanamayacak kadar karmaşık. Birkaç parça ya da biraz zemin çıkar.
puzzle-unknown-letter = { $letter } duvar, zemin, başlangıç, çıkış ya da parça değil.
puzzle-uneven-row = { $row }. satır ilk satırla aynı uzunlukta değil.
puzzle-count-start = Bir bulmacada `S` ile işaretli tam bir başlangıç olmalı. Burada { $count } tane var.
hint-too-intricate = İpucu yok: olasılık çok fazla.
recipe-puzzle-mix = { $level ->
        [easy] Kolay
        [hard] Zor
       *[medium] Orta zorlukta
    } bir karışık bulmaca
reason-line-waits-for = Bekliyor. { $news }

## Commands, options and choices. Each holds at most 100 characters. Their names are not translated.

command-maze = Bir labirent başlat ya da süren oyunu geri getir
command-puzzle = Kediyi atlat, sandık it, buzda kay ya da karışık bir bulmaca dene
command-solve = Farenin bir labirenti adım adım çözmesini izle
command-compare = Bütün çözücüleri aynı labirentte karşılaştır
command-forget = Botun senin hakkında sakladığı her şeyi sil
option-name = Bir labirentin adı ya da medium-cheese gibi bir kod
option-size = Bu boyutta yeni, rastgele bir labirent
option-file = Metin dosyası ya da resim olarak kendi labirentin
option-legend = Dosyanın nasıl okunacağı, örneğin: wall=1 start=2 exit=9,14
option-fog = Henüz görmediğin yerleri gizle
option-private = Yalnızca sen görürsün
option-look = Tahtanın nasıl çizileceği; varsayılan görünümün olur
option-solo = Tahtayı herkes görür ama yalnızca sen oynarsın
option-generator = Yeni labirenti üreten algoritma
option-loops = Yeni labirentteki döngü sayısı
option-algorithm = Çıkışı nasıl arayacağı (seçmezsen right-hand)
option-speed = Ne kadar hızlı gideceği; duraklatılmışsa başlangıçta bekler
option-kind = Hangi bulmaca
option-level = Yeni bulmacanın zorluğu
option-puzzle-name = Bir bulmaca kodu, örneğin cat-hard-brie
option-puzzle-file = Kendi bulmacan: kedi için C, peynir için o gibi öğeler içeren bir metin dosyası
choice-size = { $size ->
        [small] küçük
        [large] büyük
        [huge] dev
       *[medium] orta
    } ({ $width } × { $height })
choice-look = { $look ->
        [words] sözcükler
        [emoji] emoji
        [picture] resim
       *[text] metin
    }
choice-speed = { $speed ->
        [fast] hızlı
        [slow] yavaş
        [paused] duraklatılmış
       *[normal] normal
    }
choice-kind = { $kind ->
        [mix] karışık
        [cheese] peynir
        [ice] buz
       *[cat] kedi
    }
choice-level = { $level ->
        [medium] orta
        [hard] zor
       *[easy] kolay
    }
choice-algorithm = { $name ->
        [right-hand] { $name } (sağ el kuralı)
        [left-hand] { $name } (sol el kuralı)
        [tremaux] { $name } (tebeşirle işaretleme)
        [bfs] { $name } (genişlik öncelikli arama)
        [astar] { $name } (A* araması)
        [dfs] { $name } (derinlik öncelikli arama)
        [pledge] { $name } (dönüş sayma)
        [dead-ends] { $name } (çıkmazları doldurma)
       *[other] { $name }
    }
choice-generator = { $name ->
        [backtracker] { $name } (geri izleme)
        [hunt-and-kill] { $name } (avla ve öldür)
        [binary-tree] { $name } (ikili ağaç)
        [division] { $name } (özyinelemeli bölme)
        [growing-tree] { $name } (büyüyen ağaç)
       *[other] { $name }
    }

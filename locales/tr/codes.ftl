## A generated maze whose code is withheld

recipe-sized = { $size ->
        [small] Küçük
        [large] Büyük
        [huge] Dev
       *[medium] Orta boy
    } bir labirent
recipe-planned = { $width } × { $height } karelik bir labirent

## Why a code, or a choice of size, generator and loops, gives no maze

code-unknown-generator = { $name } adında bir üreteç yok. Şunlardan birini seç: { $generators }.
code-side-out-of-range = En ve boy { $least } ile { $most } kare arasında olmalı; { $side } bu aralıkta değil.
code-side-even = En ve boy tek sayı olmalı; { $side } ise çift. { $less } ya da { $more } dene.
code-too-many-loops = { $width } × { $height } karelik bir labirente { $loops } değil, en fazla { $most } döngü sığar. Daha az döngü ya da daha büyük bir labirent iste.
code-bad-loops = Döngü sayısı 0 ile { $most } arasında bir tam sayı olmalı.
code-bad-word = Kod, bir kısa çizgi ve 1 ila 32 harf (a–z) ya da rakamla biter; örneğin { $example }.
code-needs-size = Üreteç kodunda kare cinsinden en ve boy bulunur; örneğin { $example } ya da on döngü için { $looped }.
code-bad-level = Bölüm kodunda önce dünya, sonra bölüm gelir; ikisi de 1 ile 10 arasındadır, örneğin `journey-3-7`.

## The form for typed moves. The letters u, d, l, r and w are the same in every language.

form-title = Hamlelerini yaz
form-label = Hamleler
form-description = { $kind ->
        [cat] u yukarı, d aşağı, l sola, r sağa, w bekle. Her harf bir hamle.
        [ice] u yukarı, d aşağı, l sola, r sağa. Her harfte bir kez kayarsın.
       *[other] u yukarı, d aşağı, l sola, r sağa. Her harf bir kare.
    }
form-placeholder = rrrrdd ya da 4r 2d
typed-overtaken = Hamle yapılmadı: sen yazarken başkası oynadı.
text-is-kept = { $problem } Yazdığını geri getirmek için **{ button-type }** düğmesine bas.

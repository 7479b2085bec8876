## The form for typed moves

form-title = 移動をまとめて入力
form-label = 移動
form-description = { $kind ->
        [cat] u は上、d は下、l は左、r は右、w は待つ。1文字が1手です。
        [ice] u は上、d は下、l は左、r は右。1文字で1回すべります。
       *[other] u は上、d は下、l は左、r は右。1文字で1マス進みます。
    }
form-placeholder = rrrrdd または 4r 2d
typed-overtaken = 入力中にほかの人が動かしたので、この入力では動いていません。
text-is-kept = { $problem }「**{ button-type }**」を押すと、入力した内容を呼び戻せます。

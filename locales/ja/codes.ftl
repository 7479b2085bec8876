## A generated maze whose code is withheld

recipe-sized = { $size ->
        [small] 小さな迷路
        [large] 大きな迷路
        [huge] 特大の迷路
       *[medium] 中くらいの迷路
    }
recipe-planned = { $width } × { $height } マスの迷路

## Why a code, or a choice of size, generator and loops, gives no maze

code-unknown-generator = { $name } という生成アルゴリズムはありません。{ $generators } から選んでください。
code-side-out-of-range = 幅と高さは{ $least }～{ $most }マスにしてください。{ $side }は範囲外です。
code-side-even = 幅と高さは奇数にしてください。{ $side }は偶数なので、{ $less }か{ $more }をどうぞ。
code-too-many-loops = { $width } × { $height } マスの迷路に作れるループは{ $most }個までで、{ $loops }個は入りません。数を減らすか、迷路を大きくしてください。
code-bad-loops = ループの数は、0～{ $most }の整数にしてください。
code-bad-word = コードの最後は、{ $example } のようにハイフンと1～32文字の英字（a～z）か数字にしてください。
code-needs-size = 生成アルゴリズムのコードには、{ $example } のように幅と高さのマス数を入れます。ループを10個作るなら { $looped } です。
code-bad-level = ステージのコードは、`journey-3-7` のようにワールド、ステージの順で、どちらも1～10です。

## A generated maze whose code is withheld

recipe-sized = { $size ->
        [small] Маленький
        [large] Большой
        [huge] Огромный
       *[medium] Средний
    } лабиринт
recipe-planned = Лабиринт { $width } × { $height }

## Why a code, or a choice of size, generator and loops, gives no maze

code-unknown-generator = Генератора { $name } нет. Выберите { $generators }.
code-side-out-of-range = Ширина и высота в клетках должны быть от { $least } до { $most }, а { $side } не подходит.
code-side-even = Ширина и высота должны быть нечётными, а { $side } — чётное число. Попробуйте { $less } или { $more }.
code-too-many-loops = Лабиринт { $width } × { $height } вмещает { $most ->
        [one] { $most } петлю
        [few] { $most } петли
       *[many] { $most } петель
    }, а не { $loops }. Уменьшите их число или увеличьте лабиринт.
code-bad-loops = Число петель должно быть целым, от 0 до { $most }.
code-bad-word = В конце кода идут дефис и от 1 до 32 букв a–z или цифр, например { $example }.
code-needs-size = В коде генератора нужны ширина и высота в клетках, например { $example } или, с десятью петлями, { $looped }.
code-bad-level = В коде уровня сначала идёт мир, затем уровень, оба от 1 до 10, например `journey-3-7`.

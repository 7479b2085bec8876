## A generated maze whose code is withheld

recipe-sized = Ein { $size ->
        [small] kleines
        [large] großes
        [huge] riesiges
       *[medium] mittelgroßes
    } Labyrinth
recipe-planned = Ein Labyrinth aus { $width } × { $height } Feldern

## Why a code, or a choice of size, generator and loops, gives no maze

code-unknown-generator = Es gibt keinen Generator namens { $name }. Wähle { $generators }.
code-side-out-of-range = Breite und Höhe müssen zwischen { $least } und { $most } Feldern liegen, { $side } geht also nicht.
code-side-even = Breite und Höhe müssen ungerade sein, aber { $side } ist gerade. Probier { $less } oder { $more }.
code-too-many-loops = Ein Labyrinth aus { $width } × { $height } Feldern hat Platz für { $most ->
        [one] { $most } Rundweg
       *[other] { $most } Rundwege
    }, nicht für { $loops }. Nimm weniger oder ein größeres Labyrinth.
code-bad-loops = Die Zahl der Rundwege muss eine ganze Zahl von 0 bis { $most } sein.
code-bad-word = Ein Code endet auf einen Bindestrich und 1 bis 32 Buchstaben a–z oder Ziffern, etwa { $example }.
code-needs-size = Der Code eines Generators nennt Breite und Höhe in Feldern, etwa { $example } oder { $looped } für zehn Rundwege.
code-bad-level = Der Code eines Levels nennt erst die Welt und dann das Level, jeweils von 1 bis 10, etwa `journey-3-7`.

## A generated maze whose code is withheld

recipe-sized = Un laberinto { $size ->
        [small] pequeño
        [large] grande
        [huge] enorme
       *[medium] mediano
    }
recipe-planned = Un laberinto de { $width } × { $height } casillas

## Why a code, or a choice of size, generator and loops, gives no maze

code-unknown-generator = No hay ningún generador llamado { $name }. Elige { $generators }.
code-side-out-of-range = El ancho y el alto deben ser de { $least } a { $most } casillas, y { $side } queda fuera.
code-side-even = El ancho y el alto deben ser impares, y { $side } es par. Prueba con { $less } o { $more }.
code-too-many-loops = Un laberinto de { $width } × { $height } casillas tiene espacio para { $most ->
        [one] { $most } bucle
       *[other] { $most } bucles
    }, no para { $loops }. Pide menos, o un laberinto más grande.
code-bad-loops = La cantidad de bucles debe ser un número entero de 0 a { $most }.
code-bad-word = Un código termina con un guion y de 1 a 32 letras (a–z) o dígitos, como en { $example }.
code-needs-size = El código de un generador lleva el ancho y el alto en casillas, como en { $example }, o { $looped } para diez bucles.
code-bad-level = El código de un nivel lleva su mundo y luego su nivel, ambos de 1 a 10, como en `journey-3-7`.

## How a maze file was read

read-as = Lu comme { $width } × { $height }, murs { $walls } ; départ { $start } ; { $ending }.
read-tile = ligne { $row }, colonne { $column }
read-no-exit = pas de sortie
read-exits = { $count ->
        [1] sortie { $tile }
       *[other] { $count } sorties, la première { $tile }
    }
read-unreachable = { $count ->
        [1] { $exits } ; la sortie est inaccessible
       *[other] { $exits } ; aucune n’est accessible
    }
read-route = { $exits } ; plus court chemin : { step-count }
read-par = { $exits } ; par : { move-count }

## Parts of the refusals below. `S`, `E`, `#` and `.` are what people type: keep them as they are.

reading-place = ligne { $line }, colonne { $column }
reading-space = l’espace
reading-more = { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }
reading-symbol-at = { $symbol } ({ $place })
reading-with-guess = { $cause } Ou donne une légende : { $legend } pourrait convenir.

## A file that is not a maze's text

reading-too-big = Ce fichier pèse { $size } Kio, alors qu’un labyrinthe est limité à { $most } Kio. Prends-en un plus petit.
reading-file-rich-text = C’est du texte enrichi (RTF). Enregistre-le en texte brut : dans TextEdit, choisis Format, puis Convertir au format Texte.
reading-file-pdf = C’est un PDF. Copie le labyrinthe dans un éditeur de texte, et enregistre-le en texte brut.
reading-file-picture = C’est une image. Tape le labyrinthe avec `#` pour les murs, `S` pour le départ et `E` pour la sortie, et enregistre-le en texte brut.
reading-file-word = C’est un document Word. Enregistre-le en texte brut (.txt).
reading-file-workbook = C’est un classeur Excel. Enregistre-le en texte brut (.csv).
reading-file-office = C’est un document Word, un autre fichier bureautique ou une archive ZIP. Enregistre le labyrinthe en texte brut (.txt ou .csv).
reading-not-utf8 = Ce n’est pas du texte UTF-8 : voir { $place }. Enregistre le labyrinthe en texte brut UTF-8.
reading-invisible = Il y a un caractère invisible, { $symbol }, à la { $place }. Supprime-le.
reading-no-grid = Il n’y a pas de grille là-dedans. Dessines-en une avec `#` pour les murs, `S` pour le départ et `E` pour la sortie.
reading-words = La ligne { $line } contient des mots au lieu d’une rangée du labyrinthe. N’envoie que la grille, avec au plus une ligne de titre.
reading-not-a-maze = Ça ne ressemble pas à un labyrinthe : il y a { $count } symboles différents, dont { $culprit }. N’envoie que la grille, avec `#` pour les murs, une espace ou `.` pour le sol, `S` pour le départ et `E` pour la sortie.

## The shape of the grid

reading-too-wide = La ligne { $line } dépasse la limite de { $most } cases. Prends un labyrinthe plus étroit, avec une rangée par ligne.
reading-too-tall = Ça dépasse la limite de { $most } rangées. Prends un labyrinthe plus petit, sans rien d’autre dans le fichier.
reading-too-small = Un labyrinthe a besoin d’au moins deux rangées et deux colonnes. Dessine une rangée par ligne, avec `#` pour les murs, `S` pour le départ et `E` pour la sortie.
reading-tab = Il y a une tabulation à la { $place }, qui pourrait valoir n’importe quel nombre de cases. Remplace-la par des espaces.
reading-not-a-tile = { $text } ({ $place }) n’est pas une case. Écris chaque case avec un seul symbole, comme `#` pour un mur et `.` pour le sol.
reading-wrong-size = La ligne { $line } annonce une taille de { $first } × { $second }, mais la grille fait { $width } × { $height }. Corrige la taille, ou supprime-la.
reading-coordinates = Les nombres à partir de la ligne { $line } ressemblent à des coordonnées, dont l’ordre varie selon les fichiers. Supprime-les, et marque le départ d’un `S` et la sortie d’un `E`.
reading-uneven = La ligne { $line } a { $length ->
        [one] { $length } case
       *[other] { $length } cases
    }, mais la ligne { $model } en a { $usual }. Donne la même longueur à toutes les rangées.
reading-uneven-drawing = La ligne { $line } a { $length ->
        [one] { $length } caractère
       *[other] { $length } caractères
    }, mais la ligne { $model } en a { $usual }, donc les murs ne sont pas alignés. Donne la même longueur à toutes les rangées.
reading-blank-line = La ligne { $line } est vide, au milieu de la grille. Supprime-la et ne mets qu’un labyrinthe par fichier ; si c’est un couloir, dessine le sol avec `.`.
reading-lost-indent = La ligne { $line } commence plus à gauche que toutes les autres, comme si elle avait perdu son retrait. Aligne les rangées, ou dessine le sol avec `.`.
reading-indent-or-corridor = À partir de la ligne { $line }, chaque rangée commence par un blanc, qui peut être un retrait ou un couloir. Supprime le retrait, ou dessine le sol avec `.`.
reading-collapsed-message = La ligne { $line } est plus courte que les autres, et il n’y a jamais deux espaces de suite : un copier-coller les a peut-être fusionnées. Envoie le labyrinthe dans un fichier ou un bloc de code, ou dessine le sol avec `.`.
reading-collapsed-file = La ligne { $line } est plus courte que les autres, et il n’y a jamais deux espaces de suite : un copier-coller les a peut-être fusionnées. Remets les espaces qui manquent, ou dessine le sol avec `.`.

## Wall and floor. $symbols is a list.

reading-foreign = Difficile de savoir ce que signifie { $culprit } : en plus de ses repères, le labyrinthe contient { $symbols }. Utilise un symbole pour les murs et un pour le sol, avec `S` pour le départ et `E` pour la sortie.
reading-only-marks = Il faut un symbole pour les murs et un autre pour le sol, or ce labyrinthe ne contient que ses repères. Dessine les murs avec `#` et le sol avec `.`.
reading-one-symbol = Il faut un symbole pour les murs et un autre pour le sol, or à part ses repères, ce labyrinthe ne contient que { $symbol }. Dessine les murs avec `#` et le sol avec `.`.
reading-which-wall = Entre { $symbols }, difficile de savoir lequel est le mur, car la bordure ne permet pas de trancher. Dessine les murs avec `#` et le sol avec `.`.

## The start and the exit. $first, $second and $mark are reading-symbol-at.

reading-two-starts = Il y a plusieurs départs : { $first } et { $second }. N’en garde qu’un.
reading-two-exits = { $first } et { $second } pourraient tous deux marquer une sortie. Utilise la même lettre pour toutes les sorties, et pour rien d’autre.
reading-a-without-b = { $mark } n’est un départ que si la sortie est `B`. Marque le départ d’un `S` et la sortie d’un `E`.
reading-unmarked-start = Aucun départ n’est indiqué, et { $gaps }. Marque le départ d’un `S`.
reading-unmarked-exit = Aucune sortie n’est indiquée, et { $gaps }. Marque la sortie d’un `E`.
reading-unmarked-both = Ni le départ ni la sortie ne sont indiqués, et { $gaps }. Marque le départ d’un `S` et la sortie d’un `E`.
reading-no-gap = la bordure n’a aucune ouverture
reading-wide-door = l’ouverture à la { $place } pourrait être une seule grande porte
reading-gaps = { $count ->
        [1] la bordure n’a qu’une ouverture, à la { $place }
       *[other] la bordure a { $count } ouvertures, la première à la { $place }
    }

## A legend, which says how to read a file. Its keys (wall, start, exit, lines) are never translated.

legend-example = Une légende ressemble à `wall=1 start=2 exit=9,14`.
legend-too-long = Cette légende est trop longue. { legend-example }
legend-unknown-key = { $entry } n’a pas sa place dans une légende. { legend-example }
legend-key-twice = La légende contient deux fois `{ $key }`. Une seule suffit.
legend-bad-end = Dans la légende, { $entry } demande un seul symbole, ou une ligne et une colonne comptées à partir de 1. { legend-example }
legend-bad-lines = Dans la légende, { $entry } demande la première et la dernière ligne du labyrinthe, comptées à partir de 1, comme `lines=2-10`.
legend-past-end = La légende fait commencer le labyrinthe à la ligne { $line }, mais le fichier s’arrête avant. Indique les lignes qui contiennent le labyrinthe.
legend-absent-wall = La légende donne { $walls } pour les murs, mais le labyrinthe ne contient que { $symbols }. Indique les murs tels qu’ils sont dans le fichier.
legend-absent-start = La légende donne pour départ { $symbol }, qui n’est pas dans le labyrinthe. Indique un symbole qui y figure, avec la même casse, ou une ligne et une colonne.
legend-absent-exit = La légende donne pour sortie { $symbol }, qui n’est pas dans le labyrinthe. Indique un symbole qui y figure, avec la même casse, ou une ligne et une colonne.
legend-outside-start = Le départ de la légende, { $position }, est hors des { $height } lignes et { $width } colonnes du labyrinthe. Indique d’abord la ligne, et compte à partir de 1.
legend-outside-exit = La sortie de la légende, { $position }, est hors des { $height } lignes et { $width } colonnes du labyrinthe. Indique d’abord la ligne, et compte à partir de 1.
legend-on-wall = La légende place le départ ou la sortie sur un mur, à la { $place }. Indique une case de sol, ligne d’abord, en comptant à partir de 1.
legend-same-tile = Le départ et la sortie sont sur la même case, à la { $place }. Indique deux cases différentes dans la légende.
reading-no-walls = Cette feuille n’a pas de murs, car un fichier CSV ne garde pas les couleurs. Tape `x` dans chaque cellule qui est un mur, puis enregistre-la de nouveau.
reading-hidden-wall = { $mark } prend la place d’un tiret bas : on ne sait pas s’il y a un mur dessous, et cela change le chemin. Dessine des salles plus larges, ou laisse des ouvertures dans la bordure pour le départ et la sortie.
legend-bad-under = Dans la légende, { $entry } attend `start`, `exit`, `both` ou `none` : les extrémités qui ont un mur dessous.
legend-bad-part = Dans la légende, { $entry } attend un seul symbole, comme dans `cat=M`.
legend-absent-part = La légende contient { $entry }, mais ce symbole n’est pas dans le labyrinthe. Donne un symbole présent, avec la même casse.

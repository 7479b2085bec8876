
## Images de labyrinthes

picture-read = Voici l’image telle qu’elle a été lue : murs en bleu, du point vert au carré rouge.
picture-unclear-ends = L’image ne montre pas un seul départ et une seule sortie : ceux-ci sont une supposition.
picture-unclear-walls = Certains murs de l’image sont flous, et le chemin en dépend.
picture-no-route = Aucun chemin ne relie le départ à la sortie dans l’image : elle a peut-être été mal lue.
picture-in-doubt = { $cause } `check --guesses` liste ses lectures. La plus probable a la légende { $legend }.
picture-no-maze = Aucun labyrinthe n’a pu être lu dans cette image. Il faut un labyrinthe de traits ou de blocs sur une grille carrée, vu bien de dessus : ni rond, ni hexagonal, ni photographié de biais.
picture-too-big = Une image peut faire { $most } Mo au plus. Envoie une copie plus petite, ou une capture d’écran.
picture-too-many-pixels = Cette image fait { $width } × { $height } pixels, pour un maximum de { $most } mégapixels. Envoie une copie plus petite, ou une capture d’écran.
picture-too-many-tiles = Le labyrinthe de cette image fait { $width } × { $height } cases, et un côté peut en avoir { $most } au plus.
picture-damaged = Cette image est abîmée ou incomplète. Enregistre-la de nouveau, et envoie la nouvelle copie.
reading-file-other-picture = Ce type d’image ne peut pas être lu. Enregistre-la en PNG, JPEG, WebP ou GIF.
picture-no-pieces = Une image ne donne que les murs, le départ et la sortie, pas les pièces de ce casse-tête. Envoie-le sous forme de texte.
picture-legend = La légende d’une image n’accepte que `start` et `exit`, chacun avec une ligne et une colonne : `start=2,1 exit=20,21`.
picture-end-on-wall = Dans l’image, { $position } est un mur. Indique d’abord la ligne, compte à partir de 1, et compte aussi les murs.
picture-same-tile = La légende met le départ et la sortie sur la même case.
picture-not-attached = L’image avec le chemin ne peut pas être jointe ici. Le rat peut quand même montrer la voie.
read-picture-as = Lu dans une image comme { $width } × { $height } ; départ { $start } ; { $ending }.
alt-picture-reading = L’image, avec ses murs repassés en bleu, un point vert sur le départ et un carré rouge sur la sortie.
alt-picture-route = L’image, avec le plus court chemin, s’il y en a un, tracé en rouge d’un point vert à un carré rouge.
help-solve-this-maze = - **{ $name }**, au même endroit : envoie le rat, ou trace le chemin sur une image

## This language

language-name = Français
language-locales = fr
date = { $day }/{ $month }/{ $year }

## Counts. A message that uses one passes on its own argument of that name.

step-count = { $steps } pas
shortest-count = { $shortest } pas
move-count = { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
day-count = { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }

## Moves

move-up = vers le haut
move-down = vers le bas
move-left = à gauche
move-right = à droite
move-wait = attendre
illegal-move = Coup impossible, réessaie
won = Bravo ! Tu as gagné !
lost = Dommage, tu as perdu
typed-how = Tape les lettres u (haut), d (bas), l (gauche) et r (droite), comme `rrrrdd`, ou avec des nombres, comme `4r 2d`.
typed-not-a-move = Rien n’a bougé : { $token } n’est pas un coup. { typed-how }
typed-too-many = Rien n’a bougé : ça fait plus de 1000 coups. Envoies-en moins à la fois.
typed-nothing = Rien n’a bougé : ce texte ne contient aucun coup. { typed-how }

## A game's board

maze-unnamed = Un labyrinthe importé
maze-posted = labyrinthe posté
title-in-fog = { $title } dans le brouillard
par = par : { $par }
mover-named = Dernier coup de <@{ $id }>
mover-solo = <@{ $id }> joue en solo
key-dash = Un sprint va jusqu’au prochain carrefour
ways-open = Voie libre : { $ways }
ways-separator = { ", " }
ways-none = Aucune voie libre
stumble = **{ illegal-move }** ({ $way })
stumble-typed = **{ illegal-move }** (coup { $number } sur { $total }, { $way })
score-of-maze = Tu as fait { step-count }. { $par }
score-of-puzzle = Tu as joué { move-count }. { $par }
par-with-rat = Le plus court chemin fait { shortest-count }, et il en faut { $rat } au rat.
par-rat-lost = Le plus court chemin fait { shortest-count }, et le rat ne sort jamais.
par-of-puzzle = Le par est de { move-count }.
none-wasted = Pas un pas de trop !
quit-by = <@{ $id }> a abandonné.
game-replaced = Cette partie a été remplacée par une plus récente.
board-retired = Cette partie continue ici : { $link }
board-was-behind = Ce plateau était en retard. Réessaie.
board-retired-private = Cette partie continue dans un message privé plus récent.
question-quit = **Abandonner ?** C’est définitif.
question-hint = **Un indice ?** Il coûte la troisième étoile.
question-unfog = **Afficher tout le labyrinthe ?** Si tu continues ensuite, ta victoire comptera comme aidée.
button-yes-hint = Oui, un indice
button-yes-show = Oui, afficher
button-no = Non
typed-too-late = Rien n’a bougé : la partie s’est terminée pendant que tu saisissais { $moves }.
text-is-kept-for-later = { $problem } Ton texte est conservé : appuie sur **{ button-keep-playing }**, puis sur **{ button-type }**.
helped-by-rat = Le rat t’a donné un coup de patte.
helped-by-hint = Avec l’aide d’un indice.
helped-by-fog = Avec de l’aide : le brouillard s’était levé.
puzzle-rule-crate = Avance contre une caisse pour la pousser d’une case.
puzzle-rule-key = La clé ouvre toutes les portes.
puzzle-rule-trap = Un piège t’attrape. Un chat ou une caisse le fait disparaître.
puzzle-rule-hole = Entre dans un trou de souris pour ressortir par son jumeau.
news-caught-by-cat = Le chat te tient ! Annule ou recommence.
news-caught-by-trap = Pris au piège ! Annule ou recommence.
news-cat-trapped = Le chat est pris au piège.
news-crate-trapped = La caisse a déclenché le piège.
news-doors-open = Les portes s’ouvrent.
news-hole-used = Tu ressors par l’autre trou.
news-cheese-eaten = { $count ->
        [0] Dernier fromage ! La sortie est ouverte.
        [one] Miam ! Encore { $count } fromage.
       *[other] Miam ! Encore { $count } fromages.
    }
news-exit-barred-by-cheese = La sortie est fermée : encore { $count ->
        [one] { $count } fromage
       *[other] { $count } fromages
    }.
question-watch = **Voir le rat ?** Ça coûte la troisième étoile.
button-yes-watch = Oui, voir

## Buttons. A phone's row holds three labels of about ten letters.

button-stride = Allure : { $stride ->
        [dash] sprint
       *[step] pas
    }
button-type = Saisir
button-look = Style
button-quit = Abandonner
button-wait = Attendre
button-undo = Annuler
button-restart = Recommencer
button-hint = Indice
button-next = Suivant
button-play-again = Rejouer
button-watch = Voir le rat
button-keep-playing = Continuer
button-play-here = Jouer ici
button-play-privately = Jouer en privé
button-watch-privately = Voir en privé
button-back = Reculer
button-pause = Pause
button-resume = Reprendre
button-step = Avancer
button-junction = Carrefour suivant
button-skip = Passer
button-replay = Revoir
button-tremaux = Essayer Trémaux
button-play-this = Jouer ce labyrinthe
button-use-guess = C’est ça
button-another-guess = Autre lecture
button-erase = Effacer mes données

## The form for typed moves. The letters u, d, l, r and w are the same in every language.

form-title = Saisis tes coups
form-label = Coups
form-description = { $kind ->
        [cat] u = haut, d = bas, l = gauche, r = droite, w = attendre. Chaque lettre vaut un coup.
        [ice] u = haut, d = bas, l = gauche, r = droite. Chaque lettre vaut une glissade.
       *[other] u = haut, d = bas, l = gauche, r = droite. Chaque lettre vaut une case.
    }
form-placeholder = rrrrdd, ou 4r 2d
typed-overtaken = Rien n’a bougé : quelqu’un d’autre a joué pendant ta saisie.
text-is-kept = { $problem } Appuie sur **{ button-type }** pour retrouver ton texte.

## A run's board

run-step = Pas { $step } sur { $last }
run-spread = Le trajet est réparti uniformément sur { $frames } images.
run-paused = En pause.
run-stopped = Le rat a été arrêté.
run-erased = Le rat s’est arrêté, car ce parcours a été effacé.
run-interrupted-token = En pause, car Discord ne laisse un bot modifier un plateau que pendant 15 minutes. Appuie sur { button-resume }.
run-interrupted-shutdown = En pause : le rat s’est arrêté, car le bot s’éteint. Reprends quand il sera de retour.
run-interrupted-board-lost = En pause, car ce plateau n’a pas pu être modifié.
run-interrupted-replaced = Arrêté : ce parcours a été remplacé par un plus récent.
run-interrupted-crowded = En pause, car une personne ne peut faire courir que cinq rats à la fois. Appuie sur { button-resume }.

## Who may do what

starter-named = son hôte (<@{ $id }>)
starter-forgotten = son hôte
denied-until-idle = Il faut être { $starter }, avoir la permission Gérer les messages, ou attendre dix minutes sans aucun coup. { $instead }
denied-end-game =
    Ça mettrait fin à une partie en cours : { $link }
    { denied-until-idle }
denied-spoil-game =
    Ça dévoilerait la solution d’une partie en cours : { $link }
    { denied-until-idle }
denied-spoil-fog =
    Même en privé, ça dévoilerait une partie en cours dans le brouillard : { $link }
    { denied-until-idle }
denied-control-run =
    Ça interromprait le parcours de quelqu’un d’autre : { $link }
    Il faut être { $starter }, avoir la permission Gérer les messages, ou attendre que le rat reste dix minutes immobile. { $instead }
denied-move-solo = <@{ $id }> joue en solo sur ce plateau. { $instead }
instead-button = À la place, tu peux avoir ton propre plateau privé.
instead-wait = Réessaie quand cette partie sera finie.
resume-starter-only = Pour reprendre cette partie, il faut être son hôte ou avoir la permission Gérer les messages.
resume-moderator-only = La modération a mis fin à cette partie : pour la reprendre, il faut la permission Gérer les messages.
board-not-yours = C’est le plateau privé de quelqu’un d’autre.

## What can't be done

board-expired = Ce plateau a expiré, ou ses données ont été effacées. Recommence avec `/maze` ou `/solve`.
unknown-button = Le bot ne connaît pas ce bouton. Recommence avec `/maze` ou `/solve`.
unknown-command = Cette commande n’existe plus. `/help` liste celles qui existent.
too-many-commands = Ça fait trop de commandes d’un coup. Souffle un peu, et réessaie dans dix secondes.
press-repeated = Un appui est arrivé deux fois : une autre copie du bot semble tourner.
fault-storage = Ça n’a pas compté : la base de données est occupée, pleine ou en panne, et l’enregistrement a échoué. Rien d’autre n’est perdu. Réessaie dans un instant.
fault-busy = Le bot est occupé avec d’autres images et labyrinthes. Réessaie dans une minute.
fault-other = Il y a eu un problème du côté du bot. Réessaie dans un instant.
fault-storage-unknown = La base de données est occupée, pleine ou en panne, et le bot ne sait pas si cela a été enregistré. Vérifie dans un instant avant de recommencer.

## Choosing a maze

rival-options = { $options } servent tous à choisir un labyrinthe. N’en donne qu’un.
legend-without-file = `legend` indique comment lire un `file`. Joins un fichier, ou retire la légende.
file-without-kind = Ce fichier n’a aucun élément, comme `C` pour un chat ou `o` pour un fromage. Ajoutes-en, indique `kind:ice` pour y glisser, ou joue-le avec `/maze`.
not-a-puzzle = { $name } est un simple labyrinthe, qui se joue avec `/maze`. { puzzle-code-form }
no-such-puzzle = Aucun casse-tête ne s’appelle { $name }. { puzzle-code-form }
puzzle-code-form = Le code d’un casse-tête se compose d’un type, d’un niveau et d’un mot, comme `cat-hard-brie`.
puzzle-in-fog = Un casse-tête se résout en voyant tout le plateau, donc sans `fog`. Retire cette option.
no-such-maze = Aucun labyrinthe ne s’appelle { $name }. Il y a { $names }. Un code marche aussi : une taille, un tiret et jusqu’à 32 lettres ou chiffres, comme `medium-cheese`.
other-count = { $others ->
        [one] { $others } autre
       *[other] { $others } autres
    }
in-file = { $file } : { $cause }
download-refused = Impossible de télécharger le fichier : Discord a répondu { $status }. Renvoie-le.
download-timed-out = Impossible de télécharger le fichier : le délai de 10 s est dépassé. Renvoie-le.
download-failed = Impossible de télécharger le fichier : la connexion a échoué. Renvoie-le.
message-has-no-maze = Ce message ne contient pas de labyrinthe. Il faut un dessin, un fichier joint ou un code comme `medium-brie`.
message-is-no-board = Ce message n’est pas le plateau d’une partie ou d’un parcours : il n’y a pas de labyrinthe à jouer.
maze-is-in-fog = Ce labyrinthe est dans le brouillard, et une copie le dévoilerait.
maze-is-secret = D’autres n’ont pas encore joué ce labyrinthe, et une copie le dévoilerait.
legend-needs-upload = { $cause } Pour donner une légende, importe le labyrinthe avec `/maze file:`.
guess = **C’est peut-être ça** ({ $number } sur { $total }). La prochaine fois, donne la légende { $legend }.
guess-expired = Cette proposition a expiré, ou ses données ont été effacées. Renvoie le fichier.

## A generated maze whose code is withheld

recipe-sized = { $size ->
        [small] Un petit labyrinthe
        [large] Un grand labyrinthe
        [huge] Un labyrinthe immense
       *[medium] Un labyrinthe moyen
    }
recipe-planned = Un labyrinthe de { $width } × { $height } cases

## Why a code, or a choice of size, generator and loops, gives no maze

code-unknown-generator = Aucun générateur ne s’appelle { $name }. Choisis { $generators }.
code-side-out-of-range = La largeur et la hauteur vont de { $least } à { $most } cases, donc { $side } ne convient pas.
code-side-even = La largeur et la hauteur doivent être impaires, or { $side } est pair. Essaie { $less } ou { $more }.
code-too-many-loops = Un labyrinthe de { $width } × { $height } cases peut contenir { $most ->
        [one] { $most } boucle
       *[other] { $most } boucles
    }, pas { $loops }. Demandes-en moins, ou choisis un labyrinthe plus grand.
code-bad-loops = Le nombre de boucles doit être un entier de 0 à { $most }.
code-bad-word = Un code se termine par un tiret et 1 à 32 lettres a–z ou chiffres, comme { $example }.
code-needs-size = Le code d’un générateur donne une largeur et une hauteur en cases, comme { $example }, ou { $looped } pour dix boucles.
code-bad-level = Le code d’un niveau donne son monde puis son niveau, chacun de 1 à 10, comme `journey-3-7`.

## /forget

forget-bar = une empreinte à clé secrète qui empêche de retenter le défi du jour, jusqu’à sa fermeture
forget-question =
    Ceci efface tes parties et parcours privés, ton brouillon, tes résultats aux défis et ta série, tes étoiles, tes courses et ton choix de style, et retire ton identifiant des parties et parcours partagés. C’est irréversible.
    Tes couronnes et tes noms enregistrés sont effacés aussi. Seule une empreinte à clé secrète peut rester : celle de ton essai du jour, ou de ton retrait des classements d’un serveur.
    Si tu es en pleine course, il reste aussi { forget-race-bar }.
erased-wholly = Tes données sont effacées. Rien n’est conservé à ton sujet.
erased-but-bar = Tes données sont effacées. Il ne reste qu’{ $kept }.
erased-but-upload = Tes données sont effacées. Les murs d’un labyrinthe que tu as partagé restent aussi longtemps que sa partie, son parcours ou son défi, sans ton identifiant ni le nom de ton fichier.
erased-bar-too = Il reste aussi { $kept }.
erased-meanwhile = Tes données ont été effacées pendant cette action, qui a donc été abandonnée.
forget-exclusion = une empreinte à clé secrète qui te tient hors des classements d’un serveur, aussi longtemps que sa modération l’a décidé

## A board's key is one line: a first entry, which has a capital, and then others in a list.
## $mark is a character such as `*`, an emoji, or one of the art- messages below.

key-list = { $entries }, { $next }
key-player = Toi : { $mark }
key-rat = Rat : { $mark }
key-probe = Recherche : { $mark }
key-exit = sortie : { $mark }
key-fog = brouillard : { $mark }
key-trail = trace : { $mark }
key-route = { $subject ->
        [review] Plus court chemin : { $mark }
        [flood] chemin trouvé : { $mark }
       *[run] son chemin : { $mark }
    }
key-both = les deux : { $mark }
key-spent = { $subject ->
        [flood] zone explorée : { $mark }
       *[run] chemin rebroussé : { $mark }
    }

## What things look like in a picture. Each ends the key- message of the same name.

art-player = le rat blanc
art-rat = en blanc
art-probe = la loupe
art-exit = l’arche verte
art-fog = en gris
art-trail = en rose
art-route = en jaune
art-both = en rose sur jaune
art-spent = en bleu

## Where a window is

window = Lignes { $top }–{ $bottom } sur { $height }, colonnes { $left }–{ $right } sur { $width }. { $bearing }
bearing = Sortie : { $legs }.
bearing-here = La sortie est ici.
bearing-none = Aucune sortie n’est indiquée.
bearing-leg = { $tiles } { $way ->
        [up] vers le haut
        [down] vers le bas
        [left] à gauche
       *[right] à droite
    }

## Drawn in the picture of a comparison, each beside an icon, in at most 18 letters.
## The font has only a to z: if any of the four needs more, the picture leaves them all out.

label-steps = pas
label-tiles = cases parcourues
label-route = chemin
label-stuck = jamais sorti

## Alt text, for people who can't see a picture

alt-maze = Un labyrinthe de { $width } cases sur { $height }.
alt-place = ligne { $row }, colonne { $column }
alt-piece-start = Le départ est à la { $place }.
alt-piece-player = Tu es à la { $place }.
alt-piece-rat = Le rat est à la { $place }.
alt-piece-probe = La recherche en est à la { $place }.
alt-exit = { $exits ->
        [1] La sortie est à la { $place }.
       *[other] { $exits } sorties, la première à la { $place }.
    }
alt-ways = Voie libre : { $ways }.
alt-comparison = Là où finit chaque solveur dans un labyrinthe de { $width } cases sur { $height }.
alt-run = L’animation d’un parcours dans un labyrinthe de { $width } cases sur { $height } : { $result }
alt-marks = Un anneau marque le départ, une porte verte une sortie, un trait vif le chemin, et des points ou un fond terne les cases explorées puis quittées.
alt-race = La rediffusion de la tête d’une course dans un labyrinthe de { $width } cases sur { $height }, où chaque rat porte le numéro de sa place. À l’arrivée : { $finishers } sur { $racers }.
result-escaped = { $counts ->
        [tiles] { $solver } explore { result-tile-count } et trouve un chemin de { $route } pas.
       *[steps] { $solver } sort en { step-count }, par un chemin de { $route } pas.
    }
result-no-exit = { $solver } s’arrête après { step-count }, faute de sortie.
result-walled-off = { $solver } s’arrête après { step-count } : la sortie est murée.
result-island = { $solver } tourne autour d’un îlot après { step-count }.
result-outer-wall = { $solver } longe toujours le mur extérieur après { step-count }.
result-solved = le rat résout le casse-tête en { move-count }.
result-tile-count = { $steps ->
        [one] { $steps } case
       *[other] { $steps } cases
    }

## Pieces, in a key and in words

key-start = départ : { $mark }
art-start = l’anneau
piece-cat = Chat
piece-crate = Caisse
piece-cheese = Fromage
piece-key = Clé
piece-door = Porte
piece-trap = Piège
piece-hole1 = Trou 1
piece-hole2 = Trou 2
piece-ice = Glace
alt-stretch = ligne { $row }, colonnes { $from } à { $to }
alt-pieces = { $name } : { $places }.
alt-pieces-gone = { $name } : il n’y en a plus.
alt-pieces-unseen = { $name } : rien en vue.
alt-pieces-everywhere = { $name } : tout le sol.

## The look in words, for a screen reader

button-describe = Décrire
button-more-rows = Autres lignes
words-last-move = Dernier coup : { $legs }.
words-last-wait = Dernier coup : tu as attendu.
words-last-undo = Tu as annulé un coup.
words-last-restart = Tu as recommencé.
words-leap = par un trou
words-route = Un plus court chemin : { $legs }.
words-way-open = { $heading } : libre sur { $tiles }, puis { $end }.
words-way-ends = { $heading } : { $end }.
words-wall = mur
words-fog = brouillard
words-exit = sortie
words-floor = sol
words-you = toi
words-rows = Colonnes { $left } à { $right }, ligne par ligne. Toute colonne non citée est un mur.
words-row = Ligne { $row } : { $tiles }.
words-tile = { $name } { $from }
words-stretch = { $name } { $from } à { $to }
words-together = { $things }
words-heading = { $way ->
        [up] En haut
        [down] En bas
        [left] À gauche
       *[right] À droite
    }
words-last-undo-restart = Tu as annulé le retour au départ.
words-no-maze = Il n’y a pas de labyrinthe à décrire tant que la course n’est pas en cours.

## Why a solver took a step

reason-hand-on-wall = { $hand ->
        [left] Le rat pose la patte gauche sur le mur.
       *[right] Le rat pose la patte droite sur le mur.
    }
reason-side-open = { $hand ->
        [left] C’est libre à sa gauche, donc il tourne à gauche.
       *[right] C’est libre à sa droite, donc il tourne à droite.
    }
reason-straight = { $hand ->
        [left] Un mur à sa gauche, donc il va tout droit.
       *[right] Un mur à sa droite, donc il va tout droit.
    }
reason-corner = { $hand ->
        [left] Des murs à sa gauche et devant, donc il tourne à droite.
       *[right] Des murs à sa droite et devant, donc il tourne à gauche.
    }
reason-meets-wall = { $hand ->
        [left] Il rencontre un mur et tourne à droite. { $next }
       *[right] Il rencontre un mur et tourne à gauche. { $next }
    }
reason-no-wall = Le rat n’a aucun mur à côté de lui.
reason-walks-up = Pas encore de mur à suivre, donc il monte.
reason-dead-end = Une impasse, donc il fait demi-tour.
reason-chalks-start = Le rat marque le départ à la craie.
reason-all-chalked = Partout un mur ou de la craie, donc il rebrousse chemin.
reason-one-unchalked = Une voie n’a pas encore de craie, donc il la prend.
reason-several-unchalked = Plusieurs voies sont sans craie, donc il prend celle qui est le plus à sa droite.
reason-flood-begins = L’inondation commence au départ.
reason-nearest = La case inexplorée la plus proche est à { $distance } pas du départ.
reason-search-begins = La recherche commence au départ.
reason-most-promising = La case la plus prometteuse : à { $walked } pas du départ, et au moins { $toGo } de la sortie.
reason-fixed-order = Le rat essaiera en haut, à droite, en bas puis à gauche, toujours dans cet ordre.
reason-first-unvisited = { $way ->
        [up] En haut, c’est libre et inexploré, donc il monte.
        [right] En haut, c’est un mur ou déjà vu, donc il va à droite.
        [down] En haut et à droite, c’est un mur ou déjà vu, donc il descend.
       *[left] En haut, à droite et en bas, c’est un mur ou déjà vu, donc il va à gauche.
    }
reason-all-visited = Partout un mur ou une case déjà vue, donc il revient en arrière.
reason-pledges = Le rat ira vers le haut, et comptera ses virages en contournant les murs sur sa route.
reason-heads-up = Il n’a aucun virage à compenser, donc il monte.
reason-counts-turns = { $next } Virages à gauche à compenser : { $turns }.
reason-filling-begins = Le remplissage commence. Le départ et la sortie ne sont jamais comblés.
reason-fills-dead-end = Cette case est une impasse, donc elle est comblée.
reason-fills-next = Cette case est devenue une impasse, donc elle est comblée à son tour.
reason-only-route-left = Plus aucune impasse : ce qui reste ouvert est le chemin.
reason-floods-the-rest = Plus aucune impasse, mais pas de chemin unique non plus : une inondation explore le reste.
reason-own = { $reason }

## Choosing and comparing solvers

solver-not-for-puzzles = `{ $solver }` ne connaît que les labyrinthes simples et ne peut pas jouer un casse-tête. Retire `algorithm` pour voir une solution optimale.
compare-not-for-puzzles = Les solveurs ne connaissent que les labyrinthes simples : impossible de les comparer sur un casse-tête. Utilise `/solve` pour voir une solution optimale.
compare-flood-note = Pour `bfs`, `astar` et `dead-ends`, les pas sont des cases explorées, et non des déplacements.
compare-solver = solveur
compare-out = fin
compare-steps = pas
compare-route = tracé
compare-yes = oui
compare-no = non

## How a run ended

outcome-escaped = { $solver ->
        [search] La recherche
       *[rat] Le rat
    } a atteint la sortie en { step-count }. Le plus court chemin fait { shortest-count }.
outcome-no-exit = { $solver ->
        [search] La recherche
       *[rat] Le rat
    } a abandonné après { step-count } : il n’y a pas de sortie.
outcome-walled-off = { $solver ->
        [search] La recherche
       *[rat] Le rat
    } a abandonné après { step-count } : la sortie est murée.
outcome-outer-wall = Une sortie est accessible, mais après { step-count }, le rat longe toujours le mur extérieur, qu’elle ne touche pas.
outcome-solved = Le rat a résolu le casse-tête en { move-count }, soit le par.
outcome-island = Une sortie est accessible, mais après { step-count }, le rat tourne autour d’un îlot.
reason-flood-arrives = L’inondation a atteint la sortie.

## Why the rat made a move in a puzzle. $way is move-up, move-down, move-left or move-right.

reason-line-begins = Le rat a trouvé une solution optimale en { move-count }.
reason-line-waits = Il attend et laisse le chat s’approcher.
reason-cat-follows = Il va { $way }. Le chat le suit, sans pouvoir l’atteindre.
reason-cat-stuck = Il va { $way }, pendant que le chat est bloqué.
reason-line-to-cheese = Il va { $way }, en direction du prochain fromage de la tournée la plus courte.
reason-cheese-eaten = { $count ->
        [0] Il va { $way } et mange le dernier fromage.
       *[other] Il va { $way } et mange un fromage. Il en reste { $count }.
    }
reason-line-to-exit = Il va { $way }, en direction de la sortie.
reason-slid = { $tiles ->
        [one] Il glisse { $way } sur { $tiles } case.
       *[other] Il glisse { $way } sur { $tiles } cases.
    }
reason-line-wins = Il va { $way } et atteint la sortie.

## The rule that a puzzle's first board teaches

puzzle-rule-cat = Après ton coup, un chat fait deux pas vers toi : à l’horizontale s’il le peut, sinon à la verticale.
puzzle-rule-cheese = Mange tous les fromages pour ouvrir la sortie.
puzzle-rule-ice = Sur la glace, tu glisses jusqu’à ce que quelque chose t’arrête.

## Why someone's own file is not a puzzle. `C`, `o`, `S` and `E` are typed in the file.

puzzle-too-big = Un casse-tête fait au plus { $mostWidth } cases de large et { $mostHeight } de haut. Celui-ci fait { $width } sur { $height }.
puzzle-count-cat = Un casse-tête du chat demande exactement un chat, marqué { $letter }. Celui-ci en a { $count }.
puzzle-count-cheese = Un casse-tête au fromage demande de 1 à { $most } fromages, marqués { $letter }. Celui-ci en a { $count }.
puzzle-piece-on-end = { $letter } se trouve sur le départ ou sur une sortie. Marque-les d’un `S` et d’un `E`, sur des cases à part.
puzzle-no-exit = Un casse-tête a besoin d’une sortie. Marques-en une d’un `E`.
puzzle-unsolvable-cat = Ce casse-tête est insoluble : impossible d’atteindre une sortie sans se faire attraper.
puzzle-unsolvable-cheese = Ce casse-tête est insoluble : aucun chemin ne passe par tous les fromages et une sortie.
puzzle-unsolvable-ice = Ce casse-tête est insoluble : aucune suite de glissades ne mène à une sortie.

## Hints

hint-move = Indice : { $move ->
        [up] monte
        [down] descends
        [left] à gauche
        [right] à droite
       *[wait] attends
    }. Victoire en { move-count }.
hint-undo = Indice : c’est sans issue. Annule { $presses } fois.
hint-restart = Indice : c’est sans issue. Recommence.

## A generated puzzle whose code is withheld

recipe-puzzle-cat = Un casse-tête du chat ({ choice-level })
recipe-puzzle-cheese = Un casse-tête au fromage ({ choice-level })
recipe-puzzle-ice = Un casse-tête sur glace ({ choice-level })

## Why the rat made a move, and why parts don't make a puzzle

reason-line-goes = Il va { $way }.
reason-exit-barred-by-cheese = Il va { $way }, sur la sortie, qui est encore fermée.
reason-doors-open = Il va { $way } et prend la clé. Toutes les portes s’ouvrent.
reason-crate-pushed = Il pousse une caisse { $way }.
reason-crate-trapped = Il pousse une caisse { $way }, dans un piège. Les deux disparaissent.
reason-cat-trapped = Il va { $way } et attire un chat dans un piège.
reason-hole-used = Il va { $way }, entre dans un trou et ressort par son jumeau.
puzzle-stray = Il y a { $letter }, qui n’a pas sa place dans ce type de casse-tête. Retire-le, ou choisis le type « mélange ».
puzzle-too-many = Un casse-tête peut contenir au plus { $most } fois { $letter }. Celui-ci en a { $count }.
puzzle-door-without-key = Il y a une porte, { $door }, sans clé. Ajoutes-en une avec { $key }.
puzzle-hole-without-twin = Un trou demande exactement un jumeau : { $letter } doit figurer deux fois. Il y en a { $count }.
puzzle-unsolvable-mix = Ce casse-tête est insoluble : impossible de sortir.
puzzle-too-intricate = Ce casse-tête est trop complexe pour être calculé. Retire des pièces ou du sol.
puzzle-unknown-letter = { $letter } n’est ni un mur, ni du sol, ni un départ, ni une sortie, ni une pièce.
puzzle-uneven-row = La ligne { $row } n’a pas la longueur de la première.
puzzle-count-start = Un casse-tête demande exactement un départ, marqué `S`. Celui-ci en a { $count }.
hint-too-intricate = Pas d’indice : trop de possibilités d’ici.
recipe-puzzle-mix = Un mélange ({ choice-level })
reason-line-waits-for = Il attend. { $news }

## The journey

command-journey = Cent niveaux, du premier pas à la maîtrise
button-maze = Labyrinthe
button-journey = Voyage
button-daily = Défi du jour
button-map = Carte
button-skip-level = Passer
button-hard-mix = Mélange difficile
journey-title-of-world = Monde { $world } : { $name }
journey-world-1 = Le cellier
journey-world-2 = La glacière
journey-world-3 = La réserve
journey-world-4 = La cave
journey-world-5 = La cuisine
journey-world-6 = La remise
journey-world-7 = Les murs
journey-world-8 = Le grenier
journey-world-9 = Les toits
journey-world-10 = Le retour
journey-tally = { $stars } ⭐ sur { $most } · Résolus : { $wins } sur { $levels }
journey-wins-needed = Encore { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    } pour le monde { $world }.
journey-world-opened = 🔓 **{ $world }** t’attend.
journey-world-finished = 🏅 Tu as terminé **{ $world }** !
journey-finished =
    🏆 **Le rat est rentré chez lui. Tu as terminé le voyage !**
    Les cent niveaux sont résolus, avec { $stars } ⭐ sur { $most }. **{ button-hard-mix }** te donne un nouveau casse-tête quand tu veux.
journey-best-kept = Ton record ici reste { $stars }.
journey-left = Tu as changé de niveau. Tes coups ici sont conservés.
journey-no-other-level = Il ne reste aucun autre niveau à résoudre. **{ button-map }** permet de tous les rejouer.
journey-world-shut = Ce monde n’est pas encore ouvert. Sept victoires dans un monde ouvrent le suivant.
journey-not-finished = Un monde se partage une fois ses dix niveaux résolus.
journey-map-title = 🗺️ **Ton voyage**
journey-map-key = Tes étoiles par niveau ; - si non résolu
journey-map-here = Tu en es à `{ $code }`.
journey-choose-level = Jouer un niveau du monde { $world }
alt-map = Une carte du voyage, avec les étoiles de chaque niveau. { $total }
journey-card = 🏅 { $name } a terminé **{ $world }** !
journey-card-of-all = 🏆 { $name } a terminé **tout le voyage** !
journey-invitation = Tu en veux encore ? { $command } a cent niveaux, une idée à la fois.
journey-not-counted = C’est un niveau du voyage. Il ne compte que joué avec { $command }.

## What a world's first two levels teach, in one sentence

lesson-walk = Rejoins la sortie avec les flèches.
lesson-ice-stop = Pour tourner sur la glace, glisse d’abord jusqu’à un mur.
lesson-crate-no-pull = Une caisse se pousse, mais ne se tire jamais.
lesson-one-key = Une seule clé ouvre toutes les portes à la fois.
lesson-wait = Appuie sur **{ button-wait }** pour rester sur place pendant que le chat bouge.
lesson-crate-in-trap = Un piège t’attraperait, alors pousses-y d’abord une caisse.
lesson-cat-in-trap = Attire le chat dans le piège, et les deux disparaissent.
lesson-hole-again = Sors d’un trou et reviens-y pour le traverser de nouveau.
lesson-door-holds-cat = Une porte qui reste fermée retient le chat.
lesson-crate-stops-slide = Une caisse bien placée arrête une glissade.
lesson-hole-behind-cat = Un trou peut te faire passer derrière le chat.
lesson-crate-walls-cat = Un chat ne franchit pas une caisse.
lesson-all-together = Rien de nouveau ici : sers-toi de tout ce que tu as appris.

## Making a puzzle

command-make = Crée ton propre casse-tête
option-draft-name = Partir du code d’un casse-tête, comme cat-hard-brie
option-draft-size = Cases par côté, de 7 à 11
button-place = Poser
button-line = Ligne
button-end-line = Terminer
button-redo = Rétablir
button-text = Texte
button-new = Vider
button-harder = Plus dur
button-play-it = Jouer
button-edit = Modifier
button-edit-here = Modifier ici
fixture-wall = Mur
fixture-floor = Sol
fixture-start = Départ
fixture-exit = Sortie
draft-title = Ton brouillon
draft-menu = Quoi poser
draft-cursor = { $mark } sur { $under } · { $place }
draft-under-cursor = Sous le curseur : { $name }.
alt-piece-cursor = Le curseur est à la { $place }.
draft-retired = Ton brouillon continue dans un autre message privé.
draft-gone = Ce brouillon a expiré ou a été effacé. Commences-en un autre avec `/make`.

## A draft's verdict, and its line of news. Each should fit one line of a phone.

verdict-par = Par : { $par }
verdict-idle = { $names } ne { $count ->
        [one] change
       *[other] changent
    } rien
verdict-pending = Calcul du par…
verdict-no-start = Il manque le départ
verdict-no-exit = Il manque la sortie
verdict-no-way-out = Impossible de sortir
verdict-walled-off = Insoluble : { $name } hors d’atteinte
verdict-door-without-key = Une porte n’a pas de clé
verdict-hole-without-twin = Un trou n’a pas de jumeau
verdict-too-intricate = Trop complexe : retire des pièces
verdict-daily = Comme le défi du jour : pas de par
draft-tip-first = Déplace-toi, choisis dans le menu, puis **{ button-place }**.
draft-tip-line = **{ button-line }** pose à chaque pas du curseur.
draft-tip-drawing = Tracé en cours : chaque flèche pose une case.
draft-edge = C’est le bord.
draft-limit = { $name } : { $most } au plus par casse-tête.
draft-nothing-to-undo = Il n’y a rien à annuler.
draft-nothing-to-redo = Il n’y a rien à rétablir.
draft-replaced = **{ button-undo }** ramène le brouillon précédent.
draft-caught-up = Ce plateau était en retard. Appuie à nouveau.
draft-needs-par = Il faut pour cela un brouillon avec un par.
harder-done = Le par était de { $par }. Tu peux **{ button-undo }**.
harder-none = Rien de plus dur en changeant quelques cases.
harder-overtaken = Le brouillon a changé. Refais **{ button-harder }**.

## A draft's form. Its label holds 45 characters, and a description 100.

draft-form-label = Cases
draft-form-description = Une rangée par ligne, avec ces lettres ou les émojis du plateau.
draft-form-slip = Revoici ton texte. Pour l’abandonner, envoie le formulaire vide.
slip-is-kept = ⚠️ { $problem } Ta saisie est dans **{ button-text }**.
slip-empty = Le texte n’avait aucune case : rien n’a changé.
slip-stranger = { $mark }, ligne { $row }, n’est pas une case.
slip-uneven = La ligne { $row } mesure { $length } au lieu de { $width }.

button-challenge = Défier
button-take-on = Relever le défi
challenge-by = ⚔️ **{ $name }** lance un défi
challenge-by-nobody = ⚔️ **Un défi**
challenge-in-fog = Un labyrinthe dans le brouillard
challenge-to-beat = À battre : **{ $score }**
challenge-helped = { $dare } (💡 avec de l’aide)
challenge-at-par = C’est le minimum : tu ne peux que l’égaler.
challenge-tally = Ont essayé : { $tried } · Ont gagné : { $won }
challenge-untried = Personne n’a encore essayé.
challenge-title = Défi
challenge-spoiled = Une aide sur ce labyrinthe t’a été montrée, à toi ou à ce salon : cet essai ne comptera pas sur la carte.
challenge-practice = Avec de l’aide : l’essai ne compte pas
challenge-question-quit = **Arrêter cet essai ?** Tu pourras réessayer.
challenge-beaten = **{ $score }** : score battu !
challenge-matched = **{ $score }** : score égalé !
challenge-not-beaten = **{ $score }** : ça compte, mais le score n’est pas battu.
challenge-not-counted = **{ $score }**. { $helped } Ça ne compte donc pas sur la carte.
challenge-best-kept = Ton record tient toujours : { $score }.
challenge-movers-only = Il faut avoir joué dans cette partie pour en faire un défi.
challenge-repeated = Cette victoire a déjà son défi.
challenge-too-soon = Tu peux lancer un défi par minute. Réessaie <t:{ $time }:R>.
challenge-lapsed = Ce défi a expiré : personne ne l’a essayé pendant 30 jours.
challenge-kept-private = Ce serveur rend les messages du bot privés : personne d’autre ne verrait un défi ici. Aucun n’a été lancé.
maze-is-a-challenge = C’est un défi. Pour y jouer, appuie sur **{ button-take-on }** sur sa carte.
denied-spoil-challenge = Ça dévoilerait à tout le salon la solution d’un défi : { $link } Ce sera possible après dix minutes sans essai. { $instead }
stats-challenges-title = ⚔️ **Tes défis entre amis**
stats-challenges = Lancés : { $set } · Gagnés : { $won }
stats-challenges-none = Aucun pour l’instant. Gagne un labyrinthe, puis appuie sur **{ button-challenge }**.

## Races

command-race = Faites la course, entre vous et contre le rat, dans un même labyrinthe
option-rat = La vitesse du rat pendant la course (paresseux par défaut)
choice-rat = { $rat ->
        [keen] motivé
        [none] pas de rat
       *[lazy] paresseux
    }
button-join = Rejoindre
button-start = Lancer
button-cancel = Annuler
button-my-board = Mon plateau
button-show-maze = Afficher
button-rematch = Revanche
race-title = Course : { $title }
race-lobby = Appuie sur **{ button-join }** pour avoir ton plateau. La première personne à sortir gagne. En lice : { $racers } sur { $most }
race-lapses = Cette salle d’attente expire <t:{ $time }:R>.
race-is-private = Personne d’autre ne voit cette salle d’attente, ni ne peut la rejoindre. Appuie sur **{ button-start }** pour défier le rat.
race-countdown = À vos marques : **{ $seconds }**
race-ends = La course se termine au plus tard <t:{ $time }:R>.
race-over = La course est terminée.
race-closed-lapsed = Cette salle d’attente a expiré, car personne n’a lancé la course dans les dix minutes. `/race` en ouvre une autre.
race-closed-cancelled = Cette course a été annulée. `/race` en ouvre une autre.
race-moved = Cette course continue ici : { $link }
race-tally = 🏆 Victoires : { $wins }
racer-rat = Le rat
racer-quit = abandon
racer-unfinished = n’a pas fini
racer-rat-unfinished = n’a pas fini, était parti pour { $time }
racer-waiting-lobby = Tu es en lice. Le labyrinthe apparaîtra ici au départ de la course. Sinon, appuie sur **{ button-show-maze }**.
racer-waiting-countdown = **Prépare-toi !** Le labyrinthe va apparaître ici dans un instant. Sinon, appuie sur **{ button-show-maze }**.
racer-time = Ton temps : { $time }.
race-is-on =
    Il y a déjà une course dans ce salon : { $link }
    Rejoins-la, ou attends qu’elle se termine. `/race` sans option la réaffiche.
race-is-closed = Cette course est terminée, tu ne peux plus la rejoindre. `/race` en ouvre une autre.
race-is-full = Cette course est complète : elle n’a que { $most } places.
race-not-joined = Tu ne participes pas encore à cette course. Appuie sur **{ button-join }** pour avoir un plateau.
race-unwinnable = Ce labyrinthe est sans issue, personne ne pourrait y gagner une course. Choisis-en un autre.
denied-control-race =
    Ça lancerait ou annulerait la course de quelqu’un d’autre : { $link }
    Il faut être { $starter } ou avoir la permission Gérer les messages. { $instead }
instead-control-race = Appuie sur **{ button-join }** pour participer.
alt-podium = Le podium de la coupe : { $places }.
alt-podium-place = { $name } à la place { $place } avec { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
button-leave = Se retirer
button-not-yet = Pas encore
button-reopen = Rouvrir
stopwatch = { $minutes }:{ $seconds },{ $tenths }
race-anyone-starts = Toute personne inscrite peut lancer.
race-anyone-starts-later = Toute personne inscrite peut lancer <t:{ $time }:R>.
race-is-empty = Personne ne court encore. Appuie d’abord sur **{ button-join }**.
race-has-begun = La course a commencé. Pour arrêter, appuie sur **{ button-quit }** sur ton plateau.
race-barred = Tu as déjà eu ton seul essai dans cette course. Tu pourras rejoindre la suivante.
forget-race-bar = une empreinte à clé secrète qui empêche de retenter la course où tu étais, jusqu’à sa fin
racer-nameless = Quelqu’un
racer-you = Toi
racer-left = Tu ne participes plus. **{ button-join }** te fait revenir.
racer-hurry = 🏁 Quelqu’un a fini. Fin <t:{ $time }:R>
racer-place-so-far = Te voilà dehors, pour l’instant à la place { $place }.
racer-place = Tu termines à la place { $place }.

## Cups

option-rounds = En fait une coupe de 2 à 10 manches
button-next-round = Manche suivante
button-end-cup = Finir la coupe
cup-title = Coupe, manche { $round } sur { $rounds } : { $title }
cup-rules = Chaque manche donne 10, 8, 6, 5, 4, 3 et 2 points selon la place, et 1 aux autres à l’arrivée.
cup-bad-rounds = Une coupe compte de { $least } à { $most } manches. Omets `rounds` pour une seule course.
cup-boards-turn = Ton plateau passe tout seul à cette manche. Si tu ne le vois pas, appuie sur **{ button-my-board }**.
cup-round-over = La manche est terminée.
cup-round-not-run = Personne n’a couru cette manche, donc la coupe se termine en l’état.
cup-more-results = Non affichés : { $others }
cup-table = Classement de la coupe
cup-next = À suivre : { $title }
cup-waits = La coupe se termine en l’état <t:{ $time }:R>.
cup-champion = { $count ->
        [1] **{ $names }** remporte la coupe !
       *[other] **{ $names }** se partagent la coupe !
    }
cup-no-champion = Personne n’a marqué, donc personne ne remporte la coupe.
cup-cannot-post = Ce serveur ne montre qu’à toi les réponses du bot. Demande à quelqu’un d’autre d’appuyer sur **{ button-next-round }**.
racer-cup-so-far = Ta place dans la coupe pour l’instant : { $place } · Points : { $points }
racer-cup-ended = La coupe est terminée. Ta place : { $place } · Points : { $points }
racer-waiting-round = La manche suivante apparaîtra ici. Sinon, appuie sur **{ button-my-board }**.
stats-cups = Coupes : { $cups } · Gagnées : { $cupsWon }
button-refresh = Actualiser
cup-round = Manche { $round } sur { $rounds }

## The daily

command-daily = Le défi du jour : le même casse-tête pour tous, un seul essai
button-share = Partager
button-yesterday = Hier
button-play-daily = Jouer au défi du jour
button-play-unranked = Jouer hors classement
button-yes-quit = Oui, abandonner
daily-title = Défi du { $date }
daily-terms = Tu n’as qu’**un seul essai**. Le moins de coups l’emporte, peu importe le temps.
daily-terms-of-puzzle = { button-undo } et { button-restart } ne remboursent aucun coup. On compte sur toi pour ne pas le résoudre ailleurs.
daily-quit-question = **Abandonner ?** Pas de second essai.
daily-barred = Tu as déjà tenté le défi du jour, même si ton résultat a été effacé. Le prochain ouvre <t:{ $time }:R>.
daily-streak = 🔥 Série : { day-count }
daily-next = Le prochain défi ouvre <t:{ $time }:R>.
daily-unranked = Sa journée est passée, donc cette partie n’est pas classée.
daily-is-old = Le labyrinthe du jour t’attend avec `/daily`.
daily-is-gone = Le labyrinthe de ce jour-là n’est pas disponible. Celui d’aujourd’hui t’attend avec `/daily`.

## Results. $score is a count of steps or of moves, such as "72 steps".

result-won = victoire en { $score }
result-late = victoire en { $score }, trop tard pour le classement
result-lost = abandon après { $score }
result-none = pas de résultat
share-title = 🐀 **Maze Rat, défi du { $date }**
share-result = { $name } : { $result }{ $rat ->
        [beaten] . Mieux que le rat !
       *[not] .
    }
share-repeated = Tu as déjà partagé ce résultat dans ce salon.

## Yesterday

review-walked = Tu as fait { step-count }.
review-moved = Tu as joué { move-count }.
review-not-played = Tu n’y as pas joué.
review-won = Tu as atteint la sortie en { $time }.
review-late = Tu as atteint la sortie, mais trop tard pour le classement.
review-lost = Tu n’as pas atteint la sortie.
review-place = Ta place ici : n° { $place }.
review-own-route = Il n’y avait pas plus court que ton chemin.
review-line = Une solution optimale : { $moves }
review-line-waits = Une solution optimale, où { $wait } veut dire attendre : { $moves }
review-winner = 👑 { $names } { $crown ->
        [shared] ont
       *[sole] a
    } gagné ici, en { $score }.

## /leaderboard

command-leaderboard = Le classement du serveur au défi du jour ; en MP, tes sept derniers jours
option-period = Quel classement (aujourd’hui par défaut)
choice-period = { $period ->
        [yesterday] hier
        [week] cette semaine
        [last-week] la semaine dernière
        [month] ce mois-ci
        [last-month] le mois dernier
        [all] depuis le début
       *[today] aujourd’hui
    }
leaderboard-title-week = Défi du jour : semaine du { $date }
leaderboard-title-all = Défi du jour : classement général
leaderboard-points-rule = Une victoire rapporte { $most } × par ÷ coups, et au moins { $least }.
point-count = { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
leaderboard-empty = Personne ici ne l’a encore réussi.
leaderboard-empty-past = Personne ici ne l’a réussi.
leaderboard-more = { $more ->
        [one] … et { $more } autre
       *[other] … et { $more } autres
    }
leaderboard-own = { $name } est n° { $place }, avec { $score }.
leaderboard-absent-unplayed = { $name } n’est pas au classement d’aujourd’hui. Pour y entrer, il faut lancer `/daily` ici et gagner.
leaderboard-absent-spent = { $name } a utilisé son essai du jour et n’est pas au classement. Le prochain défi ouvre <t:{ $time }:R>.
leaderboard-absent-elsewhere = { $name } a réussi le défi du jour ailleurs. Il suffit de lancer `/daily` ici pour y faire compter ce résultat.
leaderboard-absent-struck = La modération a retiré { $name } des classements de ce serveur pour aujourd’hui.
leaderboard-absent-unplaced = { $name } ne figure pas dans ce classement.
leaderboard-streaks = 🔥 **Plus longues séries**
week-title = 🏆 **Tes sept derniers jours**

## The recap, which a server gets each morning

recap-title = 🌅 **Le défi d’hier, { $date }**
recap-played = { $people ->
        [one] { $people } personne a joué.
       *[other] { $people } personnes ont joué.
    }
recap-streak = 🔥 Série du serveur : { day-count } avec une victoire.

## A daily's board. The first two share one short line with other news.

daily-closes = Ferme <t:{ $time }:R>
daily-off-briefly = Ne compte pas ici
daily-off = Ce résultat ne compte pas sur ce serveur : la modération a retiré ton nom de ses classements.
daily-par-later = Le par reste caché jusqu’à la fin de la journée.
maze-is-the-daily = C’est le défi du jour, ou presque. Joue-le avec `/daily`. Il sera libre pour le reste à sa fermeture, <t:{ $time }:R>.

## Points and champions

review-points = Cela t’a rapporté { point-count }.
month = { $month }/{ $year }
leaderboard-title-month = Défi du jour : mois { $month }
leaderboard-best-days = Seuls les { $days } meilleurs jours de chacun comptent.
leaderboard-points-later = Les points du jour apparaîtront <t:{ $time }:R>.
leaderboard-no-points = Personne ici n’a encore de points.
leaderboard-absent-removed = La modération a retiré { $name } des classements de ce serveur.
champion-of-week = 🏆 **{ $crown ->
        [shared] Couronne partagée de la semaine dernière
       *[sole] Couronne de la semaine dernière
    }** : { $names }, avec { $score }.
champion-of-month = 🏆 **{ $crown ->
        [shared] Couronne partagée du mois dernier
       *[sole] Couronne du mois dernier
    }** : { $names }, avec { $score }.
champion-others = { $others ->
        [one] { $others } autre
       *[other] { $others } autres
    }
stats-crowns = 👑 Couronnes · Jours : { $day } · Semaines : { $week } · Mois : { $month }

## The day's post in a server's channel

post-title = 🐀 **{ daily-title }** · { daily-closes }
post-nobody = Personne n’a encore terminé.
post-quitters = 🏳️ { $people ->
        [one] { $people } personne a abandonné.
       *[other] { $people } personnes ont abandonné.
    }

## /stats

command-stats = Tes défis du jour, ton voyage, tes étoiles, tes courses et tes défis entre amis
stats-daily-title = 📅 **Tes défis du jour**
stats-daily = Joués : { $played } · Réussis : { $won } · Série : { $streak } · Meilleure série : { $best }
stats-daily-none = Aucun pour l’instant. Celui du jour t’attend avec `/daily`.
stats-spread = Tes victoires, comparées au par :
spread-at-par = dans le par
spread-within = jusqu’à +{ $percent } %
spread-beyond = au-delà de +{ $percent } %
stats-puzzles-title = ⭐ **Tes étoiles de casse-tête**
stats-level = { $level } : { $stars } ⭐ en { $solved ->
        [one] { $solved } casse-tête
       *[other] { $solved } casse-têtes
    }
stats-puzzles-none = Aucune pour l’instant. Lance un casse-tête avec `/puzzle`.
stats-races-title = 🏁 **Tes courses des 30 derniers jours**
stats-races = Courues : { $raced } · Gagnées : { $won }
stats-races-none = Aucune pour l’instant. `/race` en ouvre une.

## /settings

command-settings = Affiche ou modifie les paramètres de Maze Rat sur ce serveur
option-recap = Si le bot publie chaque jour le podium de la veille
option-default-look = Le style des plateaux pour les membres qui n’en ont pas choisi
option-language = La langue des plateaux et des messages publics
option-strike = Retire un membre des classements de ce serveur pour aujourd’hui
choice-recap = { $recap ->
        [off] désactivé
        [no-channel] activé, sans salon dédié
       *[on] activé
    }
choice-no-default = aucun choix par défaut
choice-language = { $name }
settings-title = ⚙️ **Paramètres de ce serveur**
settings-recap = Récap du matin : **{ $value }**
settings-look = Style, pour les membres qui n’en ont pas choisi : **{ $value }**
settings-language = Langue des messages publics : **{ $value }**
settings-saved = C’est enregistré.
settings-struck = <@{ $id }> ne figure plus dans les classements de ce serveur pour aujourd’hui.
settings-denied = Il faut la permission Gérer le serveur pour utiliser `/settings`.
settings-need-server = `/settings` ne s’utilise que sur un serveur.
option-channel = Un salon où le bot publie de lui-même le défi du jour
option-remove = Retire un membre de tous les classements de ce serveur, jusqu’à nouvel ordre
option-restore = Remet un membre retiré dans les classements de ce serveur
settings-removed = <@{ $id }> ne figure plus dans aucun classement de ce serveur, jusqu’à `/settings restore:`.
settings-restored = <@{ $id }> est de retour dans les classements de ce serveur.
settings-not-removed = <@{ $id }> ne faisait pas l’objet d’un retrait, donc rien ne change. Une exclusion d’un jour ne s’annule pas.
settings-channel = Salon du défi du jour : <#{ $id }>
settings-no-channel = Salon du défi du jour : **aucun**
permission-view-channel = Voir le salon
permission-send-messages = Envoyer des messages
channel-lacks = Rien n’a changé. Dans <#{ $id }>, il manque au bot : { $missing }. Autorise cela, puis réessaie.
channel-needs-install = Rien n’a changé : le bot ne peut publier de lui-même que sur un serveur qui l’a ajouté.
channel-fallback = En attendant, le récap suit le premier `/daily` du jour. `/settings channel:` relance un essai.
channel-gone = ⚠️ Ce salon n’existe plus. { channel-fallback }
channel-forbidden = ⚠️ Le bot ne peut pas y publier : il lui faut { permission-view-channel } et { permission-send-messages }. { channel-fallback }
channel-refused = ⚠️ Discord a refusé le message, peut-être à cause d’une règle AutoMod. { channel-fallback }

## /help

command-help = Comment jouer
help-how-to-play = { "**" }Comment jouer**
help-commands = { "**" }Commandes**
help-play-this-maze = - **{ $name }**, dans les Applications d’un message : joue le labyrinthe de son bloc de code, fichier ou plateau

## Its pages. A phone's row holds three labels of about ten letters.

button-help-mazes = Labyrinthes
button-help-commands = Commandes
button-help-puzzles = Casse-têtes
button-help-races = Courses
button-help-daily = Défi du jour
button-help-drawing = Ton labyrinthe
help-mazes =
    { "**" }Labyrinthes**
    Rejoins la sortie avec les flèches. Tout le monde dans le salon peut jouer.
    - **Allure** alterne entre une case par appui et un sprint jusqu’au prochain carrefour.
    - **{ button-type }** joue plusieurs coups à la fois, comme `4r 2d`.
    - Seuls l’hôte d’une partie et la modération peuvent y mettre fin ou en montrer la solution, sauf après dix minutes sans aucun coup.

    { "**" }Symboles**
    Partie : `*` toi · `E` sortie · `.` trace · `#` ou `|` mur · `~` brouillard
    Parcours : `^ > v <` le rat · `*` son chemin · `-` rebroussé ou exploré · `.` inexploré
help-puzzles =
    { "**" }Casse-têtes**
    `/puzzle` en lance un. Choisis un `kind` et un `level`, ou donne un code comme `cat-hard-brie`.
    `kind:mix` combine deux ou trois de ces éléments :
    { $rules }

    `/journey` les présente un par un, en cent niveaux. Sept victoires ouvrent le monde suivant.
    Le par est le minimum de coups pour gagner. **{ button-undo }** revient sur un appui, et **{ button-restart }** sur tous. **{ button-hint }** donne le meilleur coup, et compte comme une aide.
    Une victoire dans le par et sans aide rapporte ⭐⭐⭐, jusqu’à une fois et demie le par ⭐⭐, et toute autre ⭐. `/stats` en fait le compte.
help-races =
    { "**" }Courses**
    `/race` ouvre une salle d’attente de 25 places, pour un labyrinthe ou un casse-tête.
    - **{ button-join }** te donne un plateau privé. **{ button-start }** déclenche le compte à rebours, puis tous les plateaux montrent le même labyrinthe.
    - La première personne à sortir gagne, pendant que le salon suit le classement.
    - Le rat court aussi, donc une personne suffit. L’option `rat` permet de le motiver ou de s’en passer.
    - Une course se termine quand tout le monde est sorti ou a abandonné, une minute après la sortie de la première personne (trois pour un casse-tête), ou au bout de dix minutes.
    - **{ button-rematch }** propose un nouveau labyrinthe, et garde le compte des victoires.
    - `/race rounds:5` lance une coupe : chaque manche donne des points, et le meilleur total gagne.
help-daily =
    { "**" }Défi du jour**
    `/daily` est le même casse-tête pour tout le monde, et tu n’as qu’un essai. Le plateau indique quand il ferme.
    - Chat le jeudi et le dimanche, mélange les autres jours. C’est facile le lundi, et difficile du vendredi au dimanche.
    - Le moins de coups l’emporte, et les ex æquo partagent la couronne. **{ button-undo }** et **{ button-restart }** ne remboursent rien : réfléchis bien.
    - Une victoire rapporte 100 × par ÷ coups. La semaine retient tes cinq meilleurs jours, et le mois tes vingt meilleurs.
    - `/leaderboard` donne les classements, et `/stats` ta série et tes couronnes. **{ button-yesterday }** montre la solution.
    - **{ button-share }** publie une carte de ton essai, du début à la fin : 🟩 coups gardés, 🔴 coups repris, 🔶 un peu des deux, ➖ non enregistrés.
help-drawing =
    { "**" }Ton labyrinthe**
    Dessine les murs avec `#`, le sol avec des points ou des espaces, et marque le départ d’un `S` et la sortie d’un `E` :
    { $example }
    - Poste-le dans un bloc de code, puis choisis **Play this maze** dans les Applications du message.
    - Ou enregistre-le dans un fichier texte, à donner comme `file` à `/maze`, `/solve` ou `/race`.
    - Pour un casse-tête, dessines-y des éléments : { $parts }.
    - D’autres symboles, les émojis et les tableurs marchent aussi. Si un fichier est ambigu, le bot propose des lectures.
button-help-privacy = Vie privée
help-privacy =
    { "**" }Vie privée**
    - Le bot conserve ton identifiant Discord avec tes parties, tes résultats, tes étoiles, ton brouillon et tes défis. Il conserve ton nom là où tu joues au défi du jour, à une course ou à un défi entre amis.
    - Il ne lit que les messages que tu lui désignes. D’un fichier, il ne garde que le labyrinthe et le nom du fichier.
    - Les parties, parcours et courses sont supprimés 30 jours après leur fin, les brouillons et les défis entre amis après 30 jours d’inactivité. Tes résultats, tes étoiles et ton nom restent jusqu’à ce que tu les effaces.
    - `/forget` efface tes données et te dit s’il reste quelque chose. Il n’atteint ni les messages sur Discord ni les sauvegardes de l’hébergeur.
help-support = Pour signaler un problème ou poser une question sur tes données : <{ $url }>
help-support-unset = Pour signaler un problème ou poser une question sur tes données, adresse-toi à la personne qui gère ce bot.

## Commands, options and choices. Each holds at most 100 characters. Their names are not translated.

command-maze = Lance un labyrinthe, ou réaffiche celui en cours
command-puzzle = Déjoue un chat, pousse des caisses, glisse sur la glace ou tente un mélange
command-solve = Regarde le rat résoudre un labyrinthe, pas à pas
command-compare = Compare tous les solveurs sur un même labyrinthe
command-forget = Efface tout ce que le bot a enregistré sur toi
option-name = Le nom d’un labyrinthe, ou un code comme medium-cheese
option-size = Un nouveau labyrinthe aléatoire de cette taille
option-file = Ton propre labyrinthe, dans un fichier texte ou une image
option-legend = Comment lire le fichier, par exemple : wall=1 start=2 exit=9,14
option-fog = Cache ce que tu n’as pas encore vu
option-private = Visible uniquement par toi
option-look = Le style du plateau ; il devient ton style par défaut
option-solo = Tout le monde voit le plateau, mais il n’y a que toi qui joues
option-generator = L’algorithme qui crée un nouveau labyrinthe
option-loops = Le nombre de boucles d’un nouveau labyrinthe
option-algorithm = Sa méthode de recherche (right-hand par défaut)
option-speed = Sa vitesse ; en pause, il attend au départ
option-kind = Le type de casse-tête
option-level = La difficulté d’un nouveau casse-tête
option-puzzle-name = Le code d’un casse-tête, comme cat-hard-brie
option-puzzle-file = Ton propre casse-tête, en fichier texte, avec par exemple C pour un chat ou o pour un fromage
choice-size = { $size ->
        [small] petit
        [large] grand
        [huge] immense
       *[medium] moyen
    } ({ $width } × { $height })
choice-look = { $look ->
        [words] mots
        [emoji] émojis
        [picture] image
       *[text] texte
    }
choice-speed = { $speed ->
        [fast] rapide
        [slow] lente
        [paused] en pause
       *[normal] normale
    }
choice-kind = { $kind ->
        [mix] mélange
        [cheese] fromage
        [ice] glace
       *[cat] chat
    }
choice-level = { $level ->
        [medium] moyen
        [hard] difficile
       *[easy] facile
    }
choice-algorithm = { $name ->
        [right-hand] { $name } (main droite)
        [left-hand] { $name } (main gauche)
        [tremaux] { $name } (marques à la craie)
        [bfs] { $name } (recherche en largeur)
        [astar] { $name } (recherche A*)
        [dfs] { $name } (recherche en profondeur)
        [pledge] { $name } (compte des virages)
        [dead-ends] { $name } (remplissage des impasses)
       *[other] { $name }
    }
choice-generator = { $name ->
        [backtracker] { $name } (retour sur trace)
        [hunt-and-kill] { $name } (chasse et capture)
        [binary-tree] { $name } (arbre binaire)
        [division] { $name } (division récursive)
        [growing-tree] { $name } (arbre croissant)
       *[other] { $name }
    }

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

## When Discord does not take an answer

answer-refused = Discord a refusé la réponse du bot. L’AutoMod de ce serveur la bloque peut-être, ou bloque le nom d’un fichier.
answer-failed = Discord a eu un problème en recevant la réponse du bot. Si tu ne la vois pas, réessaie.
answer-cut-short = Le bot a été arrêté avant de pouvoir répondre. Réessaie quand il sera de retour.
form-too-late = Ça a pris trop de temps. Appuie de nouveau sur le bouton.

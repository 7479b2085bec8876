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

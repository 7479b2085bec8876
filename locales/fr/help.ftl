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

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

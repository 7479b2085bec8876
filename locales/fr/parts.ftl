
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

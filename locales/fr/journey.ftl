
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

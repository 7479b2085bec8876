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

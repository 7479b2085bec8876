## /settings

command-settings = Affiche ou modifie les paramètres de Maze Rat sur ce serveur
option-recap = Si le premier /daily du jour publie le podium de la veille
option-default-look = Le style des plateaux pour les membres qui n’en ont pas choisi
option-language = La langue des plateaux et des messages publics
option-strike = Retire un membre des classements de ce serveur pour aujourd’hui
choice-recap = { $recap ->
        [off] désactivé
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

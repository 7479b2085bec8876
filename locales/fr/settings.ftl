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

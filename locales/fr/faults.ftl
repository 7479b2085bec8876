## When Discord does not take an answer

answer-refused = Discord a refusé la réponse du bot. L’AutoMod de ce serveur la bloque peut-être, ou bloque le nom d’un fichier.
answer-failed = Discord a eu un problème en recevant la réponse du bot. Si tu ne la vois pas, réessaie.
answer-cut-short = Le bot a été arrêté avant de pouvoir répondre. Réessaie quand il sera de retour.
form-too-late = Ça a pris trop de temps. Appuie de nouveau sur le bouton.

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

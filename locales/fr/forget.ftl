## /forget

forget-bar = une empreinte à clé secrète qui empêche de retenter le défi du jour, jusqu’à minuit UTC
forget-question =
    Ceci efface tes parties et parcours privés, tes résultats aux défis et ta série, tes étoiles, tes courses et ton choix de style, et retire ton identifiant des parties et parcours partagés. C’est irréversible.
    Si tu as joué aujourd’hui, il ne restera qu’{ forget-bar }.
erased-wholly = Tes données sont effacées. Rien n’est conservé à ton sujet.
erased-but-bar = Tes données sont effacées. Il ne reste qu’{ forget-bar }.
erased-but-upload = Tes données sont effacées. Les murs d’un labyrinthe que tu as partagé restent aussi longtemps que sa partie ou son parcours, sans ton identifiant ni le nom de ton fichier.
erased-bar-too = Il reste aussi { forget-bar }.
erased-meanwhile = Tes données ont été effacées pendant cette action, qui a donc été abandonnée.

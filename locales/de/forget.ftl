## /forget

forget-bar = ein Hashwert mit geheimem Schlüssel, der bis zum Ende des Tages einen zweiten Versuch beim heutigen Tagesrätsel verhindert
forget-question =
    Das löscht deine privaten Spiele und Läufe, deinen Entwurf, deine Ergebnisse beim Tagesrätsel und deine Serie, deine Sterne, Rennen und die gewählte Ansicht, und es entfernt deine ID aus gemeinsamen Spielen und Läufen. Das lässt sich nicht rückgängig machen.
    Auch deine Kronen und gespeicherten Namen werden gelöscht. Bleiben kann nur ein Hashwert mit geheimem Schlüssel: für deinen heutigen Versuch oder für einen Ausschluss aus den Ranglisten eines Servers.
    Läufst du gerade ein Rennen, bleibt auch { forget-race-bar }.
erased-wholly = Deine Daten sind gelöscht. Über dich ist nichts mehr gespeichert.
erased-but-bar = Deine Daten sind gelöscht. Es bleibt nur { $kept }.
erased-but-upload = Deine Daten sind gelöscht. Die Wände eines Labyrinths, das du geteilt hast, bleiben so lange wie sein Spiel, sein Lauf oder seine Herausforderung, ohne deine ID und ohne den Namen deiner Datei.
erased-bar-too = Außerdem bleibt { $kept }.
erased-meanwhile = Du hast deine Daten gelöscht, während das noch lief. Darum wurde es verworfen.
forget-exclusion = ein Hashwert mit geheimem Schlüssel, der dich so lange aus den Ranglisten eines Servers heraushält, wie dessen Verwaltung es will

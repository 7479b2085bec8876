## /forget

forget-bar = un hash con clave que impide un segundo intento en el reto diario de hoy, hasta la medianoche UTC
forget-question =
    Esto borra tus partidas y recorridos privados, tus resultados del reto diario y tu racha, tus estrellas, tus carreras y el estilo que elegiste, y quita tu ID de las partidas y recorridos compartidos. No se puede deshacer.
    Si jugaste hoy, lo único que se conserva es { forget-bar }.
erased-wholly = Se borraron tus datos. No se conserva nada sobre ti.
erased-but-bar = Se borraron tus datos. Solo se conserva { forget-bar }.
erased-but-upload = Se borraron tus datos. Las paredes de un laberinto que compartiste se conservan mientras exista su partida o recorrido, sin tu ID ni el nombre de tu archivo.
erased-bar-too = También se conserva { forget-bar }.
erased-meanwhile = Borraste tus datos mientras esto estaba en curso, así que se ha descartado.

## /forget

forget-bar = un hash con clave que impide un segundo intento en el reto diario de hoy, hasta que cierre
forget-question =
    Esto borra tus partidas y recorridos privados, tu borrador, tus resultados del reto diario y tu racha, tus estrellas, tus carreras y el estilo que elegiste, y quita tu ID de las partidas y recorridos compartidos. No se puede deshacer.
    También se borran tus coronas y tus nombres guardados. Solo puede quedar un hash con clave: el de tu intento de hoy o el de una exclusión de las clasificaciones de un servidor.
    Si estás corriendo ahora, también queda { forget-race-bar }.
erased-wholly = Se borraron tus datos. No se conserva nada sobre ti.
erased-but-bar = Se borraron tus datos. Solo se conserva { $kept }.
erased-but-upload = Se borraron tus datos. Las paredes de un laberinto que compartiste se conservan mientras exista su partida, recorrido o desafío, sin tu ID ni el nombre de tu archivo.
erased-bar-too = También se conserva { $kept }.
erased-meanwhile = Borraste tus datos mientras esto estaba en curso, así que se ha descartado.
forget-exclusion = un hash con clave que te mantiene fuera de las clasificaciones de un servidor mientras su administración lo decida


## The journey

command-journey = Cien niveles, del primer paso a la maestría
button-maze = Laberinto
button-journey = Viaje
button-daily = Reto diario
button-map = Mapa
button-skip-level = Saltar
button-hard-mix = Mezcla difícil
journey-title-of-world = Mundo { $world }: { $name }
journey-world-1 = La despensa
journey-world-2 = La nevera
journey-world-3 = El almacén
journey-world-4 = El sótano
journey-world-5 = La cocina
journey-world-6 = El cobertizo
journey-world-7 = Los muros
journey-world-8 = El desván
journey-world-9 = Los tejados
journey-world-10 = Vuelta a casa
journey-tally = { $stars } de { $most } ⭐ · Resueltos: { $wins } de { $levels }
journey-wins-needed = { $wins ->
        [one] { $wins } victoria más abre
       *[other] { $wins } victorias más abren
    } el mundo { $world }.
journey-world-opened = 🔓 Ya puedes entrar en **{ $world }**.
journey-world-finished = 🏅 ¡Completaste **{ $world }**!
journey-finished =
    🏆 **La rata llegó a casa. ¡Completaste el viaje!**
    Los cien niveles están resueltos, con { $stars } de { $most } ⭐. **{ button-hard-mix }** te da un puzle nuevo siempre que quieras.
journey-best-kept = Tu mejor marca aquí sigue siendo { $stars }.
journey-left = Pasaste a otro nivel. Tus movimientos aquí se conservan.
journey-no-other-level = No queda otro nivel por resolver. En **{ button-map }** puedes repetir cualquiera.
journey-world-shut = Ese mundo aún no está abierto. Siete victorias en un mundo abren el siguiente.
journey-not-finished = Un mundo tiene tarjeta cuando sus diez niveles están resueltos.
journey-map-title = 🗺️ **Tu viaje**
journey-map-key = Tus estrellas en cada nivel; - es sin resolver
journey-map-here = Estás en `{ $code }`.
journey-choose-level = Juega un nivel del mundo { $world }
alt-map = Un mapa del viaje, con las estrellas de cada nivel. { $total }
journey-card = 🏅 ¡{ $name } completó **{ $world }**!
journey-card-of-all = 🏆 ¡{ $name } completó **todo el viaje**!
journey-invitation = ¿Quieres más? { $command } tiene cien niveles, idea a idea.
journey-not-counted = Este es un nivel del viaje. Solo cuenta si lo juegas con { $command }.

## What a world's first two levels teach, in one sentence

lesson-walk = Llega a la salida con las flechas.
lesson-ice-stop = Para girar en el hielo, deslízate primero hasta una pared.
lesson-crate-no-pull = Puedes empujar una caja, pero nunca tirar de ella.
lesson-one-key = Una sola llave abre todas las puertas a la vez.
lesson-wait = Pulsa **{ button-wait }** para no moverte mientras el gato avanza.
lesson-crate-in-trap = Una trampa te atraparía, así que mete antes una caja en ella.
lesson-cat-in-trap = Atrae al gato a la trampa y desaparecerán los dos.
lesson-hole-again = Sal de un agujero y vuelve a entrar para cruzarlo otra vez.
lesson-door-holds-cat = Una puerta que sigue cerrada retiene al gato.
lesson-crate-stops-slide = Una caja bien colocada te frena en el hielo.
lesson-hole-behind-cat = Un agujero puede llevarte detrás del gato.
lesson-crate-walls-cat = Un gato no puede atravesar una caja.
lesson-all-together = Aquí no hay nada nuevo: usa todo lo que has aprendido.

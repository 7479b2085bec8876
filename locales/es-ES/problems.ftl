## What can't be done

board-expired = Este tablero expiró o se borraron sus datos. Empieza de nuevo con `/maze` o `/solve`.
unknown-button = El bot no reconoce ese botón. Empieza de nuevo con `/maze` o `/solve`.
unknown-command = Ese comando ya no existe. `/help` muestra los que hay.
too-many-commands = Son demasiados comandos a la vez. Con calma: vuelve a intentarlo en diez segundos.
press-repeated = Una pulsación llegó dos veces: parece que hay otra copia del bot en marcha.
fault-storage = Eso no contó: no se pudo guardar porque la base de datos está ocupada, llena o caída. No se perdió nada más. Vuelve a intentarlo en un momento.
fault-busy = El bot está ocupado con otras imágenes y laberintos. Vuelve a intentarlo en un minuto.
fault-other = Algo falló en el bot. Vuelve a intentarlo en un momento.
fault-storage-unknown = La base de datos está ocupada, llena o caída, y el bot no sabe si eso se guardó. Compruébalo en un momento antes de repetirlo.

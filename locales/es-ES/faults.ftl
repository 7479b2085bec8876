## When Discord does not take an answer

answer-refused = Discord rechazó la respuesta del bot. Puede que el AutoMod de este servidor la bloquee, o que bloquee el nombre de un archivo.
answer-failed = Discord tuvo un error al recibir la respuesta del bot. Si no la ves, vuelve a intentarlo.
answer-cut-short = El bot se apagó antes de poder responder. Inténtalo de nuevo cuando vuelva.
form-too-late = Eso tardó demasiado. Vuelve a pulsar el botón.

## When Discord does not take an answer

answer-refused = Discord hat die Antwort des Bots abgelehnt. Vielleicht stört sich AutoMod auf diesem Server an ihr oder an einem Dateinamen.
answer-failed = Bei Discord gab es eine Störung, als der Bot geantwortet hat. Falls du die Antwort nicht siehst, versuch es noch mal.
answer-cut-short = Der Bot wurde heruntergefahren, bevor er antworten konnte. Versuch es noch mal, sobald er wieder da ist.
form-too-late = Das hat zu lange gedauert. Drück den Button noch mal.

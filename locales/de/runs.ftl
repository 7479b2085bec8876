## A run's board

run-step = Schritt { $step } von { $last }
run-spread = Der Lauf ist gleichmäßig auf { $frames } Bilder verteilt.
run-paused = Pausiert.
run-stopped = Die Ratte wurde angehalten.
run-erased = Die Ratte hat angehalten, weil dieser Lauf gelöscht wurde.
run-interrupted-token = Pausiert, weil Discord Bots ein Brett nur 15 Minuten lang bearbeiten lässt. Mit „{ button-resume }“ geht es weiter.
run-interrupted-shutdown = Pausiert: Die Ratte hat angehalten, weil der Bot herunterfährt. Setz den Lauf fort, sobald er wieder da ist.
run-interrupted-board-lost = Pausiert, weil sich dieses Brett nicht bearbeiten ließ.
run-interrupted-replaced = Beendet: Dieser Lauf wurde durch einen neueren ersetzt.
run-interrupted-crowded = Pausiert, weil pro Person nur fünf Ratten zugleich laufen dürfen. Mit „{ button-resume }“ geht es weiter.

## A run's board

run-step = Pas { $step } sur { $last }
run-spread = Le trajet est réparti uniformément sur { $frames } images.
run-paused = En pause.
run-stopped = Le rat a été arrêté.
run-erased = Le rat s’est arrêté, car ce parcours a été effacé.
run-interrupted-token = En pause, car Discord ne laisse un bot modifier un plateau que pendant 15 minutes. Appuie sur { button-resume }.
run-interrupted-shutdown = En pause : le rat s’est arrêté, car le bot s’éteint. Reprends quand il sera de retour.
run-interrupted-board-lost = En pause, car ce plateau n’a pas pu être modifié.
run-interrupted-replaced = Arrêté : ce parcours a été remplacé par un plus récent.
run-interrupted-crowded = En pause, car une personne ne peut faire courir que cinq rats à la fois. Appuie sur { button-resume }.

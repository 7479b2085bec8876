## A run's board

run-step = Step { $step } of { $last }
run-spread = The walk is spread evenly over { $frames } frames.
run-paused = Paused.
run-stopped = The rat was stopped.
run-erased = The rat has stopped, as this run was erased.
run-interrupted-token = Paused, as Discord lets a bot edit a board for only 15 minutes. Resume goes on.
run-interrupted-shutdown = Paused: the rat has stopped because the bot is shutting down. Resume once it is back.
run-interrupted-board-lost = Paused, as this board could not be edited.
run-interrupted-replaced = Stopped: this run was replaced by a newer one.
run-interrupted-crowded = Paused, as one person may have only five rats running. Resume goes on.

## What can't be done

board-expired = This board has expired, or its data was erased. Start anew with `/maze` or `/solve`.
unknown-button = That button is not one that this bot knows. Start anew with `/maze` or `/solve`.
unknown-command = That command no longer exists. `/help` lists those that do.
too-many-commands = That is too many commands at once. Slow down, and try again in ten seconds.
press-repeated = A press came twice: another copy of the bot seems to be running.
fault-storage = That did not count: the database is busy, full or down, so it could not be saved. Nothing else is lost. Try again in a moment.
fault-busy = The bot is busy with other pictures and mazes. Try again in a minute.
fault-other = Something went wrong on the bot's side. Try again in a moment.
fault-storage-unknown = The database is busy, full or down, and the bot can't tell whether that was saved. Look again in a moment before you repeat it.

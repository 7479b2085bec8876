## When Discord does not take an answer

answer-refused = Discord refused the bot's answer. This server's AutoMod may object to it, or to a file's name.
answer-failed = Discord had a fault while taking the bot's answer. If you don't see the answer, try again.
# Takes the place of "thinking…" when the bot shuts down before its answer is ready.
answer-cut-short = The bot was shut down before it could answer. Try again once it is back.
form-too-late = That took too long. Press the button again.

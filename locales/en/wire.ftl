## When Discord does not take an answer

answer-refused = Discord refused the bot's answer. This server's AutoMod may object to it, or to a file's name.
form-too-late = That took too long. Press the button again.

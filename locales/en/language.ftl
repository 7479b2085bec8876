### Every sentence that a player reads. docs/languages.md says how to translate it.

## This language

# Its name in itself.
language-name = English
# The locales of Discord that it serves, with spaces between.
language-locales = en-GB en-US
# The month and the day have two digits.
date = { $year }-{ $month }-{ $day }

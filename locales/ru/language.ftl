## This language

language-name = Русский
language-locales = ru
date = { $day }.{ $month }.{ $year }

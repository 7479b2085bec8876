## This language

language-name = Deutsch
language-locales = de
date = { $day }.{ $month }.{ $year }

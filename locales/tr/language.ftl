## This language

language-name = Türkçe
language-locales = tr
date = { $day }.{ $month }.{ $year }

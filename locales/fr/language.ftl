## This language

language-name = Français
language-locales = fr
date = { $day }/{ $month }/{ $year }

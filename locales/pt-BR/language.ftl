## This language

language-name = Português do Brasil
language-locales = pt-BR
date = { $day }/{ $month }/{ $year }

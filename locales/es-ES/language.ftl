## This language

language-name = Español
language-locales = es-ES es-419
date = { $day }/{ $month }/{ $year }

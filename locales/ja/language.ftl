## This language

language-name = 日本語
language-locales = ja
date = { $year }/{ $month }/{ $day }

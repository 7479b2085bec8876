## This language

language-name = 简体中文
language-locales = zh-CN
date = { $year }/{ $month }/{ $day }

## Counts. A message that uses one passes on its own argument of that name.

step-count = { $steps } adım
shortest-count = { $shortest } adım
move-count = { $moves } hamle
day-count = { $days } gün

## Moves

move-up = yukarı
move-down = aşağı
move-left = sola
move-right = sağa
move-wait = bekle
illegal-move = Bu hamle geçersiz, tekrar dene
won = Tebrikler! Kazandın!
lost = Maalesef kaybettin
typed-how = u, d, l ve r harflerini `rrrrdd` gibi art arda ya da `4r 2d` gibi sayıyla yaz.
typed-not-a-move = Hamle yapılmadı: { $token } bir hamle değil. { typed-how }
typed-too-many = Hamle yapılmadı: 1.000 hamleden fazla yazdın. Parça parça gönder.
typed-nothing = Hamle yapılmadı: yazdığında hiç hamle yok. { typed-how }


## The journey

command-journey = Путешествие в сто уровней: от первого шага до мастерства
button-maze = Лабиринт
button-journey = Путешествие
button-daily = Задание дня
button-map = Карта
button-skip-level = Пропустить
button-hard-mix = Сложный микс
journey-title-of-world = Мир { $world }: { $name }
journey-world-1 = Кладовая
journey-world-2 = Ледник
journey-world-3 = Склад
journey-world-4 = Погреб
journey-world-5 = Кухня
journey-world-6 = Сарай
journey-world-7 = В стенах
journey-world-8 = Чердак
journey-world-9 = Крыши
journey-world-10 = Путь домой
journey-tally = { $stars } из { $most } ⭐ · Решено: { $wins } из { $levels }
journey-wins-needed = Ещё { $wins ->
        [one] { $wins } победа откроет
        [few] { $wins } победы откроют
       *[many] { $wins } побед откроют
    } мир { $world }.
journey-world-opened = 🔓 Открыт **{ $world }**.
journey-world-finished = 🏅 Вы прошли **{ $world }**!
journey-finished =
    🏆 **Крыса дома. Вы завершили путешествие!**
    Решены все сто уровней, у вас { $stars } из { $most } ⭐. **{ button-hard-mix }** даст новую головоломку, когда захотите.
journey-best-kept = Ваш рекорд здесь по-прежнему { $stars }.
journey-left = Вы перешли на другой уровень. Ваши ходы здесь сохранены.
journey-no-other-level = Других нерешённых уровней нет. **{ button-map }** позволяет переиграть любой.
journey-world-shut = Этот мир ещё закрыт. Семь побед в мире открывают следующий.
journey-not-finished = Карточка мира появится, когда решены все десять его уровней.
journey-map-title = 🗺️ **Ваше путешествие**
journey-map-key = Ваши звёзды за каждый уровень; «-» — не решён
journey-map-here = Вы на уровне `{ $code }`.
journey-choose-level = Сыграть уровень мира { $world }
alt-map = Карта путешествия со звёздами за каждый уровень. { $total }
journey-card = 🏅 { $name }: пройден **{ $world }**!
journey-card-of-all = 🏆 { $name }: пройдено **всё путешествие**!
journey-invitation = Хотите ещё? В { $command } сто уровней, по одной идее за раз.
journey-not-counted = Это уровень путешествия. В зачёт идёт только игра через { $command }.

## What a world's first two levels teach, in one sentence

lesson-walk = Дойдите до выхода, нажимая стрелки.
lesson-ice-stop = Чтобы повернуть на льду, сначала докатитесь до стены.
lesson-crate-no-pull = Ящик можно толкать, но нельзя тянуть.
lesson-one-key = Один ключ открывает сразу все двери.
lesson-wait = Нажмите **{ button-wait }**, чтобы постоять, пока ходит кот.
lesson-crate-in-trap = Ловушка поймает вас, поэтому сначала столкните в неё ящик.
lesson-cat-in-trap = Заманите кота в ловушку, и оба исчезнут.
lesson-hole-again = Сойдите с норы и вернитесь, чтобы пройти через неё снова.
lesson-door-holds-cat = Пока дверь закрыта, она держит кота.
lesson-crate-stops-slide = Ящик в нужном месте остановит вас на льду.
lesson-hole-behind-cat = Через нору можно попасть коту за спину.
lesson-crate-walls-cat = Кот не может пройти через ящик.
lesson-all-together = Здесь нет ничего нового: примените всё, чему научились.


## The journey

command-journey = A hundred levels, from the first step to mastery
button-maze = Maze
button-journey = Journey
button-daily = Daily
button-map = Map
button-skip-level = Skip
button-hard-mix = Hard mix
journey-title-of-world = World { $world }: { $name }
journey-world-1 = The Pantry
journey-world-2 = The Ice House
journey-world-3 = The Storeroom
journey-world-4 = The Cellar
journey-world-5 = The Kitchen
journey-world-6 = The Shed
journey-world-7 = The Walls
journey-world-8 = The Attic
journey-world-9 = The Rooftops
journey-world-10 = The Way Home
journey-tally = { $stars } of { $most } ⭐ · Solved: { $wins } of { $levels }
journey-wins-needed = { $wins ->
        [one] { $wins } more win opens
       *[other] { $wins } more wins open
    } world { $world }.
journey-world-opened = 🔓 **{ $world }** is open.
journey-world-finished = 🏅 You have finished **{ $world }**!
journey-finished =
    🏆 **The rat is home. You have finished the journey!**
    All hundred levels are solved, with { $stars } of { $most } ⭐. **{ button-hard-mix }** has a new puzzle whenever you want one.
journey-best-kept = Your best here is still { $stars }.
journey-left = You went on to another level. Your moves here are kept.
journey-no-other-level = No other level is left to solve. **{ button-map }** can replay any of them.
journey-world-shut = That world is not open yet. Seven wins in a world open the next.
journey-not-finished = A world has a card once all ten of its levels are solved.
journey-map-title = 🗺️ **Your journey**
journey-map-key = Your stars on each level; - is unsolved
journey-map-here = You are at `{ $code }`.
journey-choose-level = Play a level of world { $world }
alt-map = A map of the journey, with the stars on each level. { $total }
journey-card = 🏅 { $name } has finished **{ $world }**!
journey-card-of-all = 🏆 { $name } has finished **the whole journey**!
journey-invitation = Want more? { $command } has a hundred levels, one idea at a time.
journey-not-counted = This is a level of the journey. Only { $command } counts towards it.

## What a world's first two levels teach, in one sentence

lesson-walk = Walk to the exit with the arrows.
lesson-ice-stop = To turn on ice, first slide into a wall.
lesson-crate-no-pull = A crate can be pushed, but never pulled back.
lesson-one-key = One key opens all the doors at once.
lesson-wait = Press **{ button-wait }** to stand still while the cat moves.
lesson-crate-in-trap = A trap would catch you, so push a crate into it first.
lesson-cat-in-trap = Lure the cat into the trap, and both are gone.
lesson-hole-again = Step off a hole and back on to go through it again.
lesson-door-holds-cat = A door that stays shut holds the cat.
lesson-crate-stops-slide = A crate in the right place stops a slide.
lesson-hole-behind-cat = A hole can take you behind the cat.
lesson-crate-walls-cat = A cat can't get past a crate.
lesson-all-together = Nothing here is new: use all that you have learnt.

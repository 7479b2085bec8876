
## A challenge's card. $score is a count of moves or steps.

button-challenge = Challenge
button-take-on = Take it on
challenge-by = ⚔️ **{ $name }** set a challenge
challenge-by-nobody = ⚔️ **A challenge**
challenge-in-fog = A maze in fog
challenge-to-beat = To beat: **{ $score }**
challenge-helped = { $dare } (💡 helped)
challenge-at-par = That is par: the best you can do is match it.
challenge-tally = Tried: { $tried } · Won: { $won }
challenge-untried = Nobody has tried it yet.

## A try at a challenge

challenge-title = Challenge
challenge-spoiled = You or this channel were shown help with this maze, so this try won't count on the card.
challenge-practice = Helped, so this try won't count
challenge-question-quit = **End this try?** You can start another.
challenge-beaten = **{ $score }**: you beat it!
challenge-matched = **{ $score }**: you matched it!
challenge-not-beaten = **{ $score }**: that counts, but doesn't beat it.
challenge-not-counted = **{ $score }**. { $helped } So it doesn't count on the card.
challenge-best-kept = Your best stands: { $score }.

## Why not

challenge-movers-only = Only someone who moved in this game can make it a challenge.
challenge-repeated = This win has its challenge already.
challenge-too-soon = You can set one challenge a minute. Try again <t:{ $time }:R>.
challenge-lapsed = This challenge has lapsed, as nobody tried it for 30 days.
challenge-kept-private = This server makes the bot's messages private, so nobody else would see a challenge here. None was set.
maze-is-a-challenge = That is a challenge. To play it, press **{ button-take-on }** on its card.
denied-spoil-challenge = That would spoil a challenge for everyone here: { $link } It can be shown after ten minutes with no try. { $instead }

## /stats

stats-challenges-title = ⚔️ **Your challenges**
stats-challenges = Set: { $set } · Won: { $won }
stats-challenges-none = None yet. Win a maze, and press **{ button-challenge }**.

## /forget

# The things that can be kept. $kept is one of them, or both.
forget-bar = a keyed hash that bars a second attempt at today's daily, until it closes
forget-question =
    This erases your private games and runs, your draft, your daily results and your streak, your stars, races and choice of look, and takes your id off shared games and runs. It can't be undone.
    Your crowns and stored names go too. Only a keyed hash can stay: of today's attempt at the daily, or of a server's having struck or removed you.
    If you are racing now, one more hash bars a second attempt at that race, until it ends.
erased-wholly = Your data is erased. Nothing about you is kept.
erased-but-bar = Your data is erased. All that is kept is { $kept }.
erased-but-upload = Your data is erased. The walls of a maze that you shared stay for as long as its game, run or challenge does, without your id or your file's name.
erased-bar-too = Also kept is { $kept }.
erased-meanwhile = You erased your data while this was under way, so it was dropped.
forget-exclusion = a keyed hash that keeps you off a server's tables, for as long as its managers chose

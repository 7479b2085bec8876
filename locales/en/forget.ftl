## /forget

# The thing that is kept.
forget-bar = a keyed hash that bars a second attempt at today's daily, until midnight UTC
forget-question =
    This erases your private games and runs, your daily results and your streak, your stars, races and choice of look, and takes your id off shared games and runs. It can't be undone.
    If you have played today, the one thing kept is { forget-bar }.
erased-wholly = Your data is erased. Nothing about you is kept.
erased-but-bar = Your data is erased. All that is kept is { forget-bar }.
erased-but-upload = Your data is erased. The walls of a maze that you shared stay for as long as its game or run does, without your id or your file's name.
erased-bar-too = Also kept is { forget-bar }.
erased-meanwhile = You erased your data while this was under way, so it was dropped.

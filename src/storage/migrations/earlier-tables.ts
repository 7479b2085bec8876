const FIRST = {
  secrets: ['name'],
  mazes: ['id'],
  games: ['id'],
  runs: ['id'],
  results: ['person_id', 'day'],
  members: ['person_id', 'guild_id'],
  bars: ['hash'],
};

/** For copying a database of an earlier format: its tables with their keys, parents first. */
export const EARLIER_TABLES: Record<string, Record<string, readonly string[]>> = {
  '001-first-release': FIRST,
  '002-one-engine': {
    ...FIRST,
    races: ['id'],
    showings: ['source_id', 'audience'],
    witnesses: ['game_id', 'audience'],
    preferences: ['person_id'],
    servers: ['guild_id'],
    stars: ['person_id', 'code'],
    guesses: ['id'],
    entries: ['person_id', 'guild_id', 'day'],
    tallies: ['last_day', 'guild_id', 'list', 'score', 'seconds'],
    winning_days: ['guild_id', 'day'],
    dailies: ['day'],
    posts: ['key'],
  },
};

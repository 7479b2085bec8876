import type { Command } from '../src/discord/request.js';
import { compare } from './compare.js';
import { daily } from './daily.js';
import { forget } from './forget.js';
import { help } from './help.js';
import { journey } from './journey.js';
import { leaderboard } from './leaderboard.js';
import { make } from './make.js';
import { maze } from './maze.js';
import { playThisMaze } from './play-this-maze.js';
import { puzzle } from './puzzle.js';
import { race } from './race.js';
import { settings } from './settings.js';
import { solve } from './solve.js';
import { solveThisMaze } from './solve-this-maze.js';
import { stats } from './stats.js';

/** In the order in which `/help` lists them. */
export const commands: readonly Command[] = [
  maze,
  journey,
  puzzle,
  race,
  make,
  solve,
  compare,
  daily,
  leaderboard,
  stats,
  settings,
  forget,
  help,
  playThisMaze,
  solveThisMaze,
];

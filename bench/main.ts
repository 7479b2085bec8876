import { availableParallelism, cpus } from 'node:os';
import { leaderboard, leaderboardOnPostgres } from './daily/leaderboards.js';
import { dailyPosts } from './daily/posts.js';
import { drafts } from './drafts.js';
import { hogs } from './hogs.js';
import { looks } from './looks.js';
import { marking } from './marking.js';
import { generating, textures } from './mazes.js';
import { mixed } from './mixed.js';
import { pictureReading } from './picture-reading.js';
import { pictures } from './pictures.js';
import { bigMaze, lonePress, postgres, throughput } from './presses.js';
import { firstPuzzle, mixes, puzzles, tooIntricate } from './puzzles.js';
import { races } from './races.js';
import { rats } from './rats.js';
import { Rig } from './rig.js';
import { memory, storedGames } from './scale.js';

const MEASURES = {
  lonePress,
  throughput,
  rats,
  races,
  hogs,
  storedGames,
  memory,
  mixed,
  bigMaze,
  generating,
  puzzles,
  mixes,
  tooIntricate,
  firstPuzzle,
  drafts,
  textures,
  leaderboard,
  leaderboardOnPostgres,
  dailyPosts,
  looks,
  pictures,
  pictureReading,
  marking,
  postgres,
};

const asked = process.argv.slice(2);
if (!asked.every((name) => Object.hasOwn(MEASURES, name))) {
  console.error(`The measures are: ${Object.keys(MEASURES).join(', ')}.`);
  process.exit(1);
}

console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}`);
for (const [name, measure] of Object.entries(MEASURES)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  try {
    await measure();
  } catch (error) {
    console.error(`${name} was not measured: ${error}`);
    process.exitCode = 1;
  }
  await Rig.closeAll();
}

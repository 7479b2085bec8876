import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeLevelCode, type Place, parseLevel } from '../../engine/journey/worlds.js';
import type { Maze } from '../../engine/maze/maze.js';
import { packageRoot } from '../../package-root.js';

export function readLevelFile({ world, level }: Place): string {
  return readFileSync(join(packageRoot, 'mazes', 'journey', `${world}-${level}.txt`), 'utf8');
}

export function levelAt(place: Place): Maze {
  return parseLevel(place, readLevelFile(place));
}

export function namedLevelAt(place: Place) {
  return { maze: levelAt(place), name: makeLevelCode(place), recipe: null };
}

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  makeLevelCode,
  type Place,
  parseLevel,
  parseLevelCode,
} from '../../engine/journey/worlds.js';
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

/** As the collection of mazes gives it. Levels are found by their codes, but are too many to list. */
export function levelNamed(name: string) {
  const place = parseLevelCode(name);
  if (!place) return undefined;
  const named = namedLevelAt(place);
  const reading = {
    maze: named.maze,
    wallSymbols: '#',
    floorGlyph: '.',
    exitMarked: true,
  } as const;
  return { named, reading, isBundled: true };
}

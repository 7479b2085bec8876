import { makeCode, parseCode } from '../../engine/codes/code.js';
import { SIZE_NAMES, SIZES } from '../../engine/codes/sizes.js';
import { GENERATOR_NAMES } from '../../engine/generators/index.js';
import { PUZZLE_KINDS } from '../../engine/maze/maze.js';
import { phrase } from '../../engine/phrase.js';
import { LEVELS } from '../../engine/puzzles/levels.js';
import { choiceOption, countOption, fileOption, textOption } from '../definitions.js';
import type { Services } from '../services.js';

/** How a command chooses a plain maze. */
export const MAZE_OPTIONS = [
  textOption('name', 'option-name', { autocomplete: true }),
  choiceOption('size', 'option-size', SIZE_NAMES, (size) =>
    phrase('choice-size', { size, ...SIZES[size] }),
  ),
  fileOption('file', 'option-file'),
  textOption('legend', 'option-legend'),
];

export const GENERATOR_OPTIONS = [
  choiceOption('generator', 'option-generator', GENERATOR_NAMES, (name) =>
    phrase('choice-generator', { name }),
  ),
  countOption('loops', 'option-loops'),
];

/** How a command chooses a puzzle. */
export const PUZZLE_OPTIONS = [
  choiceOption('kind', 'option-kind', PUZZLE_KINDS, (kind) => phrase('choice-kind', { kind })),
  choiceOption('level', 'option-level', LEVELS, (level) => phrase('choice-level', { level })),
];

export function suggestMazes(typed: string, { collection }: Services): string[] {
  const code = parseCode(typed.trim());
  return [...new Set([...(code ? [makeCode(code)] : []), ...collection.suggest(typed)])];
}

import { parseCode, parseRecipe } from '../../engine/codes/code.js';
import type { Maze } from '../../engine/maze/maze.js';
import { Problem } from '../../engine/phrase.js';
import { quote } from '../../engine/quote.js';
import type { Options } from '../options.js';

/** The options of one group choose a maze together. */
const GROUPS = [['name'], ['size', 'generator', 'loops'], ['kind', 'level'], ['file']];

/** Options that each choose a maze of their own. */
export function findContradiction(options: Options): Problem | undefined {
  const { values } = options.command;
  const name = options.text('name') ?? '';
  const recipe = (parseRecipe(name) ?? parseCode(name)?.recipe)?.name;
  const chooses = (option: string) => {
    const value = option === 'name' ? name : (values[option] ?? '');
    const repeatsCode = option !== 'name' && `-${recipe}-`.includes(`-${value}-`);
    // With a file, `kind` says how to read it.
    return value !== '' && !repeatsCode && !(option === 'kind' && 'file' in values);
  };
  const rivals = GROUPS.flatMap((group) => group.find(chooses) ?? []);
  if (rivals.length > 1)
    return new Problem('rival-options', { options: rivals.map((option) => quote(option)) });
  return options.text('legend') && !('file' in values)
    ? new Problem('legend-without-file')
    : undefined;
}

/** A puzzle is planned with all of it in view. */
export function refuseFog(maze: Maze, fog: boolean | undefined): Problem | undefined {
  return fog && maze.puzzle ? new Problem('puzzle-in-fog') : undefined;
}

import { explainBadCode } from '../../engine/codes/bad-code.js';
import { parseCode, parseRecipe } from '../../engine/codes/code.js';
import type { Recipe } from '../../engine/codes/recipe.js';
import { recipeFor } from '../../engine/codes/recipe-for.js';
import { SIZE_NAMES } from '../../engine/codes/sizes.js';
import { GENERATOR_NAMES } from '../../engine/generators/index.js';
import { PUZZLE_KINDS } from '../../engine/maze/maze.js';
import { Problem, phrase } from '../../engine/phrase.js';
import { LEVELS } from '../../engine/puzzles/levels.js';
import { puzzleRecipe } from '../../engine/puzzles/recipes.js';
import { quote } from '../../engine/quote.js';
import { describeReading } from '../../reading/index.js';
import type { Options } from '../options.js';
import type { CommandRequest, Request } from '../request.js';
import { findContradiction } from './contradictions.js';
import type { MazeChoice } from './maze-choice.js';
import { mazeOfFile } from './own-maze.js';

/** As many as are sure to fit in a message. */
const MOST_NAMES_LISTED = 25;

/** A secret choice gives neither a guessable code nor the length of the route. */
interface Secrecy {
  readonly isSecret?: boolean;
}

/** The maze that a command's options ask for; undefined if they ask for none. */
export async function chooseMaze(
  request: CommandRequest,
  { isSecret = false }: Secrecy = {},
): Promise<MazeChoice | Problem | undefined> {
  const { options, caller, settled } = request;
  const { mazes } = request.services;
  if (settled) return settled;
  const contradiction = findContradiction(options);
  if (contradiction) return contradiction;

  const [file, name] = [options.file('file'), options.text('name')];
  const kind = options.choice('kind', PUZZLE_KINDS);
  if (file)
    return mazeOfFile(request, file, { legend: options.text('legend'), kind, hideRoute: isSecret });
  if (name) return mazeOfName(request, name, isSecret);
  const recipe = recipeOf(options);
  if (!recipe || recipe instanceof Problem) return recipe;
  return { chosen: await mazes.fresh(recipe, caller, { isSecret }) };
}

function recipeOf(options: Options): Recipe | Problem | undefined {
  const [kind, level] = [options.choice('kind', PUZZLE_KINDS), options.choice('level', LEVELS)];
  if (kind || level) return puzzleRecipe(kind ?? 'cat', level ?? 'easy');
  const size = options.choice('size', SIZE_NAMES);
  const [generator, loops] = [options.choice('generator', GENERATOR_NAMES), options.count('loops')];
  return (size ?? generator ?? loops) === undefined
    ? undefined
    : recipeFor({ size, generator, loops });
}

/** A host's maze wins over a code of the same name. */
export async function mazeOfName(
  { services, caller }: Request,
  name: string,
  isSecret = false,
): Promise<MazeChoice | Problem> {
  const { collection, mazes } = services;
  const entry = collection.find(name);
  if (entry) {
    const howRead = entry.isBundled
      ? undefined
      : describeReading(entry.reading, { hideRoute: isSecret });
    return { chosen: entry.named, howRead };
  }
  const recipe = parseRecipe(name);
  if (recipe) return { chosen: await mazes.fresh(recipe, caller, { isSecret }) };
  const code = parseCode(name);
  if (code) return { chosen: await mazes.ofCode(code, caller) };
  const listed = collection.names.slice(0, MOST_NAMES_LISTED).map(quote);
  const others = collection.names.length - listed.length;
  const names = others > 0 ? [...listed, phrase('other-count', { others })] : listed;
  return explainBadCode(name) ?? new Problem('no-such-maze', { name: quote(name), names });
}

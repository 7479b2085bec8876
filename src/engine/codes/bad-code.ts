import { GENERATOR_NAMES } from '../generators/index.js';
import { parseLevelCode } from '../journey/worlds.js';
import { Problem } from '../phrase.js';
import { quote } from '../quote.js';
import { foldTyped } from '../typed-text.js';
import { parseCode, parseRecipe } from './code.js';
import { parsePlan, plannedRecipe } from './plans.js';

/** No code is near this long, and the rest of a longer text changes nothing. */
const LONGEST_READ = 100;

/** Why text that is nearly a code is not one. Undefined for a code, a recipe, or anything else. */
export function explainBadCode(given: string): Problem | undefined {
  const text = foldTyped(given.slice(0, LONGEST_READ));
  const isPath = /[./\\]/.test(text);
  if (isPath || parseCode(given) || parseRecipe(given) || parseLevelCode(given)) return undefined;

  const parts = text.split('-');
  if (parts[0] === 'journey') return new Problem('code-bad-level');
  const beginnings = parts.map((_, last) => parts.slice(0, last + 1).join('-'));
  const plan = beginnings.map(parsePlan).find(Boolean);
  const planned = plan && plannedRecipe(plan);
  if (planned instanceof Problem) return planned;

  const recipe = beginnings.map(parseRecipe).find(Boolean);
  if (recipe) return new Problem('code-bad-word', { example: quote(`${recipe.name}-brie`) });

  const generator = GENERATOR_NAMES.find((name) => beginnings.includes(name));
  if (!generator) return undefined;
  return new Problem('code-needs-size', {
    example: quote(`${generator}-21x15-brie`),
    looped: quote(`${generator}-21x15+10-brie`),
  });
}

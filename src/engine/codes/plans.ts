import { GENERATOR_NAMES, GENERATORS } from '../generators/index.js';
import { addLoops, mostLoops } from '../generators/loops.js';
import { carve } from '../generators/site.js';
import type { Grid } from '../maze/maze.js';
import { Problem, phrase } from '../phrase.js';
import { quote } from '../quote.js';
import { carvedBy, type Family, type Recipe } from './recipe.js';

const LEAST_SIDE = 5;
const MOST_SIDE = 255;

/** What a recipe such as `wilson-21x15+10` asks for, not yet checked. */
interface Plan extends Grid {
  readonly generator: string;
  readonly loops: number;
}

export function parsePlan(name: string): Plan | undefined {
  const [, generator, width, height, loops = 0] =
    /^([a-z-]+)-(\d{1,9})x(\d{1,9})(?:\+(\d{1,9}))?$/.exec(name) ?? [];
  if (!generator) return undefined;
  return { generator, width: Number(width), height: Number(height), loops: Number(loops) };
}

export function plannedRecipe(plan: Plan): Recipe | Problem {
  const { width, height, loops } = plan;
  const generator = GENERATOR_NAMES.find((each) => each === plan.generator);
  if (!generator) {
    const generators = { oneOf: GENERATOR_NAMES.map(quote) };
    return new Problem('code-unknown-generator', { name: quote(plan.generator), generators });
  }
  const problem = sideProblem(width) ?? sideProblem(height) ?? loopsProblem(plan);
  if (problem) return problem;

  const withoutLoops = `${generator}-${width}x${height}`;
  return {
    name: loops > 0 ? `${withoutLoops}+${loops}` : withoutLoops,
    seededAs: withoutLoops,
    // Not the generator: knowing its habits is half the way out.
    title: phrase('recipe-planned', { width, height }),
    ...carvedBy((below) => {
      const site = carve(GENERATORS[generator], plan, below);
      addLoops(site, loops, below);
      return site;
    }),
  };
}

export const plannedFamily: Family = (name) => {
  const plan = parsePlan(name);
  const recipe = plan && plannedRecipe(plan);
  return recipe instanceof Problem ? undefined : recipe;
};

function sideProblem(side: number): Problem | undefined {
  if (side < LEAST_SIDE || side > MOST_SIDE)
    return new Problem('code-side-out-of-range', { side, least: LEAST_SIDE, most: MOST_SIDE });
  if (side % 2 === 0)
    return new Problem('code-side-even', { side, less: side - 1, more: side + 1 });
  return undefined;
}

function loopsProblem({ width, height, loops }: Plan): Problem | undefined {
  const most = mostLoops({ width, height });
  if (loops > most) return new Problem('code-too-many-loops', { width, height, most, loops });
  if (loops < 0 || !Number.isInteger(loops)) return new Problem('code-bad-loops', { most });
  return undefined;
}

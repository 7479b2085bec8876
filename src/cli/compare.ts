import { parOf } from '../engine/par.js';
import { compareSolvers, refuseComparison } from '../engine/solvers/compare.js';
import { SOLVER_NAMES } from '../engine/solvers/index.js';
import { walkOf } from '../engine/solvers/walks.js';
import { comparisonTable } from '../looks/comparison-table.js';
import { drawComparison } from '../looks/picture/comparison-png.js';
import { Refusal } from '../refusal.js';
import { english } from '../words/languages.js';
import { printJson, summaryOf } from './json.js';
import { type MazeFlags, readMazeArgument } from './maze-argument.js';
import { savePicture } from './output.js';

export async function compare(
  file: string,
  flags: MazeFlags & { png?: string; json?: boolean },
): Promise<Refusal | undefined> {
  const reading = await readMazeArgument(file, flags);
  if (reading instanceof Refusal) return reading;
  const { maze } = reading;
  const problem = refuseComparison(maze);
  if (problem) return new Refusal(english(problem));

  if (flags.json) {
    const solvers = SOLVER_NAMES.map((solver) => summaryOf(maze, solver, walkOf(maze, solver)));
    await printJson({ shortest: parOf(maze), solvers });
  } else console.log(comparisonTable(compareSolvers(maze), english));
  return flags.png ? savePicture(flags.png, drawComparison(maze, english)) : undefined;
}

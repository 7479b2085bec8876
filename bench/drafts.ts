import { harder } from '../src/engine/drafts/harder.js';
import { planFrom } from '../src/engine/drafts/plans.js';
import { quickVerdictOn } from '../src/engine/drafts/verdict.js';
import { parOf } from '../src/engine/par.js';
import { seededRandom } from '../src/engine/seeded-random.js';
import { namedLevelAt } from '../src/reading/journey/levels.js';
import { figure, median, report, timed } from './figures.js';

/** The journey's levels stand in for what people draw. */
export async function drafts(): Promise<void> {
  const mazes = Array.from(
    { length: 100 },
    (_, index) => namedLevelAt({ world: 1 + Math.floor(index / 10), level: 1 + (index % 10) }).maze,
  );
  const measure = async (name: string, attempt: (maze: (typeof mazes)[number]) => unknown) => {
    const [times, results]: [number[], unknown[]] = [[], []];
    for (const maze of mazes) times.push(await timed(() => results.push(attempt(maze))));
    const spread = `median ${figure(median(times))} ms, worst ${figure(Math.max(...times))} ms`;
    report(name, `${results.filter(Boolean).length} of ${mazes.length}, ${spread}`);
  };
  await measure('Harder succeeds', (maze) =>
    harder(planFrom(maze), parOf(maze) ?? 0, seededRandom('harder')),
  );
  await measure('A verdict comes with its press', (maze) => quickVerdictOn(planFrom(maze)));
}

import type { Standing } from '../engine/solvers/compare.js';
import type { Say } from '../words/say.js';

/** Fits a phone's 28 columns, even with six-digit counts, and in any language. */
export function comparisonTable(standings: readonly Standing[], say: Say): string {
  const [yes, no] = [say('compare-yes'), say('compare-no')];
  const rows = standings.map(({ solver, steps, route }) =>
    row(solver, route === null ? no : yes, String(steps), String(route ?? '-')),
  );
  const heads = row(
    say('compare-solver'),
    say('compare-out'),
    say('compare-steps'),
    say('compare-route'),
  );
  return [heads, ...rows].join('\n');
}

function row(solver: string, out: string, steps: string, route: string): string {
  const left = (text: string, width: number) => text.slice(0, width).padEnd(width);
  const right = (text: string, width: number) => text.slice(0, width).padStart(width);
  return `${left(solver, 10)} ${left(out, 3)} ${right(steps, 6)} ${right(route, 5)}`;
}

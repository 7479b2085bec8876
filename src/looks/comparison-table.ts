import type { Standing } from '../engine/solvers/compare.js';

/** Fits a phone's 28 columns, even with six-digit counts. */
export function comparisonTable(standings: readonly Standing[]): string {
  const rows = standings.map(({ solver, steps, route }) =>
    row(solver, route === null ? 'no' : 'yes', String(steps), String(route ?? '-')),
  );
  return [row('solver', 'out', 'steps', 'route'), ...rows].join('\n');
}

function row(solver: string, out: string, steps: string, route: string): string {
  return `${solver.padEnd(10)} ${out.padEnd(3)} ${steps.padStart(6)} ${route.padStart(5)}`;
}

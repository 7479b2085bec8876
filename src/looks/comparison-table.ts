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

/** These take two columns each. */
const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/gu;

const lengthFor = (text: string, columns: number) => columns - (text.match(WIDE)?.length ?? 0);
const left = (text: string, columns: number) =>
  text.slice(0, columns).padEnd(lengthFor(text, columns));
const right = (text: string, columns: number) =>
  text.slice(0, columns).padStart(lengthFor(text, columns));

function row(solver: string, out: string, steps: string, route: string): string {
  return `${left(solver, 10)} ${left(out, 3)} ${right(steps, 6)} ${right(route, 5)}`;
}

import { Canvas, type Point } from './canvas.js';

export interface Patch extends Point {
  readonly canvas: Canvas;
}

/** The smallest rectangle that turns one canvas into the other, clear wherever they agree. */
export function patchBetween(before: Canvas, after: Canvas): Patch {
  const changes = changedRows(before, after);
  const [top, bottom] = [changes[0], changes.at(-1)];
  // A GIF has no empty frames.
  if (!top || !bottom) return { x: 0, y: 0, canvas: new Canvas(1, 1) };

  const x = Math.min(...changes.map((change) => change.first));
  const right = Math.max(...changes.map((change) => change.last));
  const canvas = new Canvas(right - x + 1, bottom.y - top.y + 1);
  for (const { y, first, last } of changes) {
    const [was, is, patch] = [before.row(y), after.row(y), canvas.row(y - top.y)];
    for (let at = first; at <= last; at++) {
      if (was[at] !== is[at]) patch[at - x] = is[at] ?? 0;
    }
  }
  return { x, y: top.y, canvas };
}

function changedRows(before: Canvas, after: Canvas) {
  const changes: { y: number; first: number; last: number }[] = [];
  for (let y = 0; y < after.height; y++) {
    const [was, is] = [before.row(y), after.row(y)];
    let [first, last] = [0, after.width - 1];
    while (first <= last && was[first] === is[first]) first++;
    if (first > last) continue;
    while (was[last] === is[last]) last--;
    changes.push({ y, first, last });
  }
  return changes;
}

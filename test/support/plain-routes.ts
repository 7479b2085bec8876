// What the released kinds promise, measured on rows of text. Nothing here comes from the engine.

const WAYS = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];

function boardOf(text) {
  const rows = text.split('\n');
  const all = (mark) =>
    rows.flatMap((row, y) => [...row].flatMap((glyph, x) => (glyph === mark ? [[y, x]] : [])));
  const at = (y, x) => rows[y]?.[x] ?? '#';
  return { all, isOpen: (y, x) => at(y, x) !== '#', isExit: (y, x) => at(y, x) === 'E' };
}

/** `next` gives the positions one move on, with 'won' for a win. */
function fewestMoves(first, next) {
  const seen = new Set([String(first)]);
  for (let moves = 1, layer = [first]; layer.length > 0; moves++) {
    const onward = layer.flatMap(next);
    if (onward.includes('won')) return moves;
    layer = onward.filter((position) => !seen.has(String(position)) && seen.add(String(position)));
  }
  return null;
}

const steps = ({ isOpen }, y, x) =>
  WAYS.map(([dy, dx]) => [y + dy, x + dx]).filter((to) => isOpen(...to));

/** Where each slide from a tile ends. */
export function slides(text, [y, x]) {
  const { isOpen, isExit } = boardOf(text);
  return WAYS.filter(([dy, dx]) => isOpen(y + dy, x + dx)).map(([dy, dx]) => {
    let far = 1;
    while (!isExit(y + far * dy, x + far * dx) && isOpen(y + (far + 1) * dy, x + (far + 1) * dx))
      far++;
    return [y + far * dy, x + far * dx];
  });
}

function walk(board, from, to) {
  return fewestMoves(from, ([y, x]) =>
    steps(board, y, x).map((next) => (`${next}` === `${to}` ? 'won' : next)),
  );
}

/** The best that always going for a nearest cheese can do. With no cheese, the plain route. */
export function greedySteps(text) {
  const board = boardOf(text);
  const onFrom = (here, left) => {
    if (left.length === 0) return walk(board, here, board.all('E')[0]);
    const legs = left.map((cheese) => walk(board, here, cheese));
    const nearest = Math.min(...legs);
    const tours = left
      .filter((_, index) => legs[index] === nearest)
      .map((next) =>
        onFrom(
          next,
          left.filter((cheese) => cheese !== next),
        ),
      );
    return nearest + Math.min(...tours);
  };
  return onFrom(board.all('S')[0], board.all('o'));
}

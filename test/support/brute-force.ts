// The rules of every part again, on rows of text. Nothing here comes from the engine.

const WAYS = { u: [0, -1], r: [1, 0], d: [0, 1], l: [-1, 0] };

/** `floor` has all that never moves. */
export function worldOf(kind, text) {
  const rows = text.split('\n').map((row) => [...row]);
  const take = (mark) =>
    rows.flatMap((row, y) =>
      row.flatMap((glyph, x) => {
        if (glyph !== mark) return [];
        row[x] = ' ';
        return [[x, y]];
      }),
    );
  const [[rat], cats, crates] = [take('S'), take('C'), take('$')];
  const floor = rows.map((row) => row.join('').replace(/[ .]/g, kind === 'ice' ? '=' : ' '));
  return { floor, rat, cats, crates, letters: cats.length > 0 ? 'urdlw' : 'urdl', end: null };
}

const same = (a, b) => a[0] === b[0] && a[1] === b[1];
const isIn = (spots, spot) => spots.some((each) => same(each, spot));
const inReadingOrder = (spots) => spots.toSorted((a, b) => a[1] - b[1] || a[0] - b[0]);
const at = ({ floor }, [x, y]) => floor[y]?.[x] ?? '#';
const isSolid = (world, spot) => '#D'.includes(at(world, spot)) || isIn(world.crates, spot);

function clear(world, [x, y]) {
  world.floor = world.floor.with(y, [...world.floor[y]].with(x, ' ').join(''));
}

/** The world after one move, or null if it is illegal. */
export function moved(before, letter) {
  if (!before.letters.includes(letter)) return null;
  const world = { ...before };
  if (letter !== 'w') {
    const ahead = ([x, y]) => [x + WAYS[letter][0], y + WAYS[letter][1]];
    const spot = ahead(world.rat);
    if ('#D'.includes(at(world, spot))) return null;
    const pushes = isIn(world.crates, spot);
    if (pushes && !push(world, spot, ahead(spot))) return null;
    arrive(world, spot, pushes ? null : ahead);
  }
  if (!world.end) moveCats(world);
  return world;
}

function push(world, from, to) {
  if (isSolid(world, to) || 'E12ok'.includes(at(world, to)) || isIn(world.cats, to)) return false;
  world.crates = world.crates.filter((crate) => !same(crate, from));
  if (at(world, to) === 'x') clear(world, to);
  else world.crates.push(to);
  return true;
}

function arrive(world, spot, ahead) {
  world.rat = spot;
  const glyph = at(world, spot);
  if (isIn(world.cats, spot) || glyph === 'x') world.end = 'caught';
  else if (glyph === 'o') clear(world, spot);
  else if (glyph === 'k') world.floor = world.floor.map((row) => row.replace(/[kD]/g, ' '));
  else if (glyph === 'E' && !world.floor.join('').includes('o')) world.end = 'won';
  else if (glyph === '1' || glyph === '2') {
    const holes = world.floor.flatMap((row, y) =>
      [...row].flatMap((each, x) => (each === glyph ? [[x, y]] : [])),
    );
    world.rat = holes.find((hole) => !same(hole, spot));
    if (isIn(world.cats, world.rat)) world.end = 'caught';
  } else if (glyph === '=' && ahead && !isSolid(world, ahead(spot))) {
    arrive(world, ahead(spot), ahead);
  }
}

function moveCats(world) {
  for (let cat of inReadingOrder(world.cats)) {
    const others = world.cats.filter((each) => each !== cat);
    for (let step = 0; step < 2 && cat && !world.end; step++) {
      const [x, y] = cat;
      const tries = [
        [x + Math.sign(world.rat[0] - x), y],
        [x, y + Math.sign(world.rat[1] - y)],
      ];
      cat =
        tries.find((to) => !same(to, [x, y]) && !isSolid(world, to) && !isIn(others, to)) ?? cat;
      if (same(cat, world.rat)) world.end = 'caught';
      if (at(world, cat) === 'x') {
        clear(world, cat);
        cat = null;
      }
    }
    world.cats = cat ? [...others, cat] : others;
  }
}

/** Everything in it, as one row of text. A cat is on top of the rat, and so is a trap. */
export function pictureOf(world) {
  const glyphAt = (spot) => {
    if (isIn(world.cats, spot)) return 'C';
    if (same(world.rat, spot) && at(world, spot) !== 'x') return '*';
    return isIn(world.crates, spot) ? '$' : at(world, spot);
  };
  return world.floor.map((row, y) => [...row].map((_, x) => glyphAt([x, y])).join('')).join('/');
}

/** The first of the shortest lines that win, trying moves in the order `urdlw`; null if none do. */
export function bruteForceLine(kind, text) {
  const nameOf = ({ floor, rat, cats, crates }) =>
    `${floor}|${rat}|${inReadingOrder(cats)}|${inReadingOrder(crates)}`;
  const first = worldOf(kind, text);
  const seen = new Set([nameOf(first)]);
  const queue = [[first, '']];
  for (const [world, line] of queue) {
    for (const letter of world.letters) {
      const next = moved(world, letter);
      if (next?.end === 'won') return line + letter;
      if (!next || next.end) continue;
      const name = nameOf(next);
      if (!seen.has(name)) queue.push([next, line + letter]);
      seen.add(name);
    }
  }
  return null;
}

export const bruteForcePar = (kind, text) => bruteForceLine(kind, text)?.length ?? null;

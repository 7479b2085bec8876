import { DIRECTIONS, type Direction } from '../engine/maze/direction.js';
import { beside, type Grid, type Tile } from '../engine/maze/maze.js';
import { wholeOf } from '../engine/maze/window.js';
import { type Phrase, phrase } from '../engine/phrase.js';
import type { Scene } from '../engine/scene.js';
import type { Say } from '../words/say.js';
import { ARTWORK, isPiece } from './artwork.js';
import type { Look } from './look.js';
import { describeExits, describeFigures, describePieces } from './places.js';

/** Past so many, only the last are told. */
const MOST_LEGS = { move: 6, route: 40 };

/** For a screen reader. Every scene of one game has the same lines, in the same order. */
export const wordsLook: Look = (scene, say) => {
  const lines = [
    ...describeLastPress(scene, say),
    [...describeFigures(scene, say), ...describeExits(scene, say)].join(' '),
    ...describePieces(scene, say),
    (scene.subject === 'game' || scene.subject === 'draft') &&
      DIRECTIONS.map((way) => say(describeWay(scene, way))).join(' '),
    scene.subject === 'review' &&
      say('words-route', { legs: legsOf(scene, scene.route?.() ?? [], MOST_LEGS.route, say) }),
  ];
  return { grid: lines.filter(Boolean).join('\n'), key: '', window: wholeOf(scene) };
};

function describeLastPress(scene: Scene, say: Say): string[] {
  if (!scene.lastPress && scene.subject !== 'draft') return [];
  const press = scene.lastPress?.();
  if (press === undefined) return [say('alt-maze', { width: scene.width, height: scene.height })];
  if (typeof press === 'string') return [say(`words-last-${press}`)];
  const legs = legsOf(scene, press, MOST_LEGS.move, say);
  return [legs ? say('words-last-move', { legs }) : say('words-last-wait')];
}

/** As in "3 right, 2 down". */
function legsOf(grid: Grid, tiles: readonly Tile[], most: number, say: Say): string {
  const legs: { way?: Direction; tiles: number }[] = [];
  for (const [index, tile] of tiles.slice(1).entries()) {
    const way = DIRECTIONS.find((each) => beside(grid, tiles[index] ?? tile, each) === tile);
    const last = legs.at(-1);
    if (way && last?.way === way) last.tiles++;
    else legs.push({ way, tiles: 1 });
  }
  const told = legs
    .slice(-most)
    .map(({ way, tiles }) => (way ? say('bearing-leg', { way, tiles }) : say('words-leap')));
  return [...(legs.length > most ? ['…'] : []), ...told].join(say('ways-separator'));
}

/** How many tiles are clear, and what ends them. */
function describeWay(scene: Scene, way: Direction): Phrase {
  let tiles = 0;
  let tile = beside(scene, scene.focus, way);
  for (; tile !== undefined && !obstacleAt(scene, tile); tiles++) tile = beside(scene, tile, way);
  const end = (tile !== undefined && obstacleAt(scene, tile)) || phrase('words-wall');
  const heading = phrase('words-heading', { way });
  return tiles > 0
    ? phrase('words-way-open', { heading, tiles, end })
    : phrase('words-way-ends', { heading, end });
}

function obstacleAt(scene: Scene, tile: Tile): Phrase | undefined {
  const { kind } = scene.pieces.findLast((figure) => figure.tile === tile) ?? {};
  if (kind && isPiece(kind) && !ARTWORK[kind].isGround) return phrase(`piece-${kind}`);
  const sight = scene.sightAt(tile);
  return sight === 'wall' || sight === 'fog' || sight === 'exit'
    ? phrase(`words-${sight}`)
    : undefined;
}

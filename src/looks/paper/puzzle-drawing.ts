import { tilesOfLine } from '../../engine/game/game-scene.js';
import { areNeighbours, isWall, type Maze, positionOf, type Tile } from '../../engine/maze/maze.js';
import { PIECES } from '../../engine/parts/index.js';
import { rulesOf } from '../../engine/rules/index.js';
import { outlineOf } from '../../engine/scene.js';
import { bestLine } from '../../engine/search.js';
import { list } from '../../host-words.js';
import { english } from '../../words/languages.js';
import { ARTWORK } from '../artwork.js';
import { EXIT, FIGURE_INKS, FIGURE_SIZE, PLAYER } from '../picture/figures.js';
import { PALETTE } from '../picture/palette.js';
import { type Sprite, widthOf } from '../picture/sprite.js';
import {
  type Box,
  type Drawing,
  LABEL_SIZE,
  type Label,
  type Layer,
  type Point,
  routeLayer,
  type Segment,
} from './drawing.js';

/** Big enough to write a move's number in. */
const TILE = 2;
const MARGIN = 1;
const LEAST_WIDTH = 26;
const LINE_HEIGHT = 1.4 * LABEL_SIZE;
const LETTER_WIDTH = 0.52 * LABEL_SIZE;

interface Stamp {
  readonly sprite: Sprite;
  readonly centre: Point;
}

/** A puzzle over its key, which gives each piece's name and each part's rule. */
export function puzzleDrawing(maze: Maze, solution: boolean): Drawing {
  const width = Math.max(LEAST_WIDTH, maze.width * TILE + 2 * MARGIN);
  const left = (width - maze.width * TILE) / 2;
  const centreOf = (tile: Tile): Point => {
    const { row, column } = positionOf(maze, tile);
    return [left + (column + 0.5) * TILE, MARGIN + (row + 0.5) * TILE];
  };
  const boxOf = (tile: Tile, inset = 0): Box => {
    const [x, y] = centreOf(tile);
    const half = TILE / 2 - inset;
    return [x - half, y - half, 2 * half, 2 * half];
  };
  const tiles = [...maze.kinds.keys()];
  const floor = tiles.filter((tile) => !isWall(maze, tile));
  const stamp = (sprite: Sprite, tile: Tile): Stamp => ({ sprite, centre: centreOf(tile) });

  const { ground } = outlineOf(maze);
  const rules = rulesOf(maze);
  const pieces = [
    ...(ground ? floor.map((tile) => ({ kind: ground, tile })) : []),
    ...rules.pieces(maze, rules.start(maze)),
  ];
  const stampsOf = (isGround: boolean) =>
    pieces
      .filter(({ kind }) => Boolean(ARTWORK[kind].isGround) === isGround)
      .map(({ kind, tile }) => stamp(ARTWORK[kind].sprite, tile));

  const line = solution ? bestLine(maze) : undefined;
  const route = line ? tilesOfLine(maze, line) : [];
  const steps = route.map((tile, index): Segment => {
    const before = route[index - 1] ?? tile;
    return [centreOf(areNeighbours(maze, before, tile) ? before : tile), centreOf(tile)];
  });
  const answer = line && `A best line, in ${line.length} moves: ${line.join(', ')}.`;
  const key = keyOf(maze, width, answer ? [answer] : []);
  const ends = [stamp(PLAYER, maze.start), ...maze.exits.map((exit) => stamp(EXIT, exit))];
  return {
    width,
    height: Math.ceil(key.bottom + MARGIN),
    layers: [
      {
        name: 'walls',
        colour: [130, 130, 130],
        boxes: [[left, MARGIN, maze.width * TILE, maze.height * TILE]],
      },
      { name: 'floor', colour: [255, 255, 255], boxes: floor.map((tile) => boxOf(tile, 0.02)) },
      ...layersOf(stampsOf(true)),
      ...(line ? [routeLayer(steps)] : []),
      ...layersOf([...stampsOf(false), ...ends, ...key.stamps]),
    ],
    labels: key.labels,
  };
}

function keyOf(maze: Maze, width: number, notes: readonly string[]) {
  const { pieceKinds } = outlineOf(maze);
  const entries: { sprite?: Sprite; text: string }[] = [
    { sprite: PLAYER, text: `You. A move is ${list(rulesOf(maze).moves, 'or')}.` },
    { sprite: EXIT, text: 'The exit.' },
    ...pieceKinds.map((kind, index) => {
      const { part } = PIECES[kind];
      const isFirstOfPart = pieceKinds.findIndex((each) => PIECES[each].part === part) === index;
      const rule = isFirstOfPart ? english(`puzzle-rule-${part}`) : '';
      return { sprite: ARTWORK[kind].sprite, text: `${english(`piece-${kind}`)}. ${rule}`.trim() };
    }),
    ...notes.map((text) => ({ text })),
  ];

  const textLeft = MARGIN + TILE + LABEL_SIZE;
  const letters = Math.floor((width - textLeft - MARGIN) / LETTER_WIDTH);
  const stamps: Stamp[] = [];
  const labels: Label[] = [];
  let bottom = 2 * MARGIN + maze.height * TILE;
  for (const { sprite, text } of entries) {
    const lines = text.match(new RegExp(`\\S.{0,${letters - 1}}(?=\\s|$)`, 'g')) ?? [];
    const height = Math.max(TILE, lines.length * LINE_HEIGHT) + LABEL_SIZE / 2;
    const firstBaseline = bottom + (height - (lines.length - 1) * LINE_HEIGHT + LABEL_SIZE / 2) / 2;
    if (sprite) stamps.push({ sprite, centre: [MARGIN + TILE / 2, bottom + height / 2] });
    for (const [index, each] of lines.entries()) {
      labels.push({ text: each, at: [textLeft, firstBaseline + index * LINE_HEIGHT] });
    }
    bottom += height;
  }
  return { stamps, labels, bottom };
}

/** A layer for each ink, with a box for each run of it. */
function layersOf(stamps: readonly Stamp[]): Layer[] {
  const dot = TILE / FIGURE_SIZE;
  return Object.entries(FIGURE_INKS).flatMap(([symbol, ink]): Layer[] => {
    const boxes = stamps.flatMap(({ sprite, centre: [x, y] }) =>
      sprite.flatMap((row, down) =>
        Array.from(row.matchAll(new RegExp(`${symbol}+`, 'g')), ({ 0: run, index }): Box => {
          const [left, top] = [index - widthOf(sprite) / 2, down - sprite.length / 2];
          return [x + left * dot, y + top * dot, run.length * dot, dot];
        }),
      ),
    );
    const rgb = PALETTE[ink] ?? 0;
    const colour = [rgb >> 16, (rgb >> 8) & 255, rgb & 255] as const;
    return boxes.length > 0 ? [{ name: 'pieces', colour, boxes }] : [];
  });
}

import { phrase } from '../../engine/phrase.js';
import { seededRandom } from '../../engine/seeded-random.js';
import type { Say } from '../../words/say.js';
import { Canvas } from '../picture/canvas.js';
import { card } from '../picture/card.js';
import { FIGURE_INKS, PLAYER } from '../picture/figures.js';
import { canDraw, drawLetters, type Lettering, widthOfText } from '../picture/font.js';
import { INK, type Ink } from '../picture/palette.js';
import type { Picture } from '../picture/picture.js';
import { encodePng } from '../picture/png.js';
import { STAR, TROPHY } from '../picture/prizes.js';
import { drawSprite, type Sprite, widthOf } from '../picture/sprite.js';
import { coatOf, MOST_PICTURED } from './coats.js';

/** Someone in one of a cup's first three places, which equal points share. */
export interface Medallist {
  readonly name: string;
  readonly place: number;
  readonly points: number;
  readonly isRat?: boolean;
}

const COLUMN = 180;
const HEIGHT = 420;
const NAME_HEIGHT = 48;
const FLOOR = HEIGHT - NAME_HEIGHT;
const LOWEST_STEP = 104;
const RISE = 40;
const CONFETTI_A_COLUMN = 18;
const LONGEST_NAME = 14;

/** Give them best first. The champion stands in the middle, and the rest to either side. */
export function drawPodium(medallists: readonly Medallist[], say: Say): Picture {
  const shown = medallists.slice(0, MOST_PICTURED);
  const columns = Math.max(3, shown.length);
  const canvas = new Canvas(columns * COLUMN, HEIGHT, INK.card);
  throwConfetti(canvas, columns * CONFETTI_A_COLUMN);
  const firstCentre = canvas.width / 2 + (shown.length % 2 ? 0 : COLUMN / 2);
  for (const [index, medallist] of shown.entries()) {
    const aside = Math.ceil(index / 2) * (index % 2 ? -1 : 1);
    drawMedallist(canvas, medallist, firstCentre + aside * COLUMN, coatOf(medallist, index));
  }
  const places = shown.map(({ name, place, points }) =>
    phrase('alt-podium-place', { name, place, points }),
  );
  return {
    name: 'podium.png',
    bytes: encodePng(card([canvas], 1)),
    alt: say('alt-podium', { places }),
  };
}

function drawMedallist(canvas: Canvas, medallist: Medallist, centre: number, coat: Ink): void {
  const { name, place, points } = medallist;
  const height = LOWEST_STEP + (3 - place) * RISE;
  const step = { x: centre - COLUMN / 2 + 4, y: FLOOR - height, width: COLUMN - 8, height };
  canvas.fill(step, INK.wallFoot);
  canvas.fill({ ...step, height: 8 }, INK.wallTop);
  write(canvas, String(place), centre, step.y + 18, { scale: 6, ink: INK.white });

  const score = String(points);
  const left = centre - Math.round((widthOf(STAR) + 2 + widthOfText(score)) * 1.5);
  drawSprite(canvas, STAR, { x: left, y: FLOOR - 32 }, 3, FIGURE_INKS);
  drawLetters(canvas, score, { x: left + 27, y: FLOOR - 32 }, { scale: 3, ink: INK.cream });

  const ears = stand(canvas, PLAYER, centre, step.y, 7, { ...FIGURE_INKS, W: coat });
  if (place === 1) stand(canvas, TROPHY, centre, ears + 6, 7, FIGURE_INKS);

  const label = inOwnLetters(name);
  const scale = Math.min(4, Math.floor(step.width / widthOfText(label)));
  write(canvas, label, centre, FLOOR + 10, { scale, ink: coat });
}

/** The font has only English letters. A name that needs others is left to the message. */
function inOwnLetters(name: string): string {
  const bare = name
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/[^\p{L}\p{N}]+/gu, ' ');
  if (!canDraw(bare)) return '';
  const words = bare.trim();
  const lastBreak = `${words} `.lastIndexOf(' ', LONGEST_NAME);
  return words.slice(0, lastBreak > 0 ? lastBreak : LONGEST_NAME);
}

/** Returns the height of its top. */
function stand(
  canvas: Canvas,
  figure: Sprite,
  centre: number,
  ground: number,
  scale: number,
  inks: Record<string, Ink>,
): number {
  const y = ground - figure.length * scale;
  drawSprite(canvas, figure, { x: centre - ((widthOf(figure) * scale) >> 1), y }, scale, inks);
  return y;
}

function write(canvas: Canvas, text: string, centre: number, y: number, style: Lettering): void {
  const x = centre - (((widthOfText(text) - 1) * style.scale) >> 1);
  drawLetters(canvas, text, { x, y }, style);
}

function throwConfetti(canvas: Canvas, pieces: number): void {
  const below = seededRandom('confetti');
  for (let piece = 0; piece < pieces; piece++) {
    const [width, height] = piece % 2 ? [8, 4] : [4, 8];
    const at = { x: below(canvas.width - width), y: below(FLOOR - LOWEST_STEP) };
    canvas.fill({ ...at, width, height }, coatOf({}, below(MOST_PICTURED)));
  }
}

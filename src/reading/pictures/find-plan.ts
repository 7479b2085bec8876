import { Problem } from '../../engine/phrase.js';
import { MAX_SIDE } from '../limits.js';
import { rulingsOf } from './find-rulings.js';
import { likenessOf } from './likeness.js';
import { withoutMargins } from './margins.js';
import { outlinesIn } from './outlines.js';
import { type Box, heightOf, widthOf } from './pixels.js';
import { outlineOf, type Ruling } from './ruling.js';
import { FULL, inverted, type Tones } from './tones.js';
import { type Plan, planOf } from './votes.js';

export const NO_MAZE = new Problem('picture-no-maze');

/** The shades from which a pixel counts as ink: midway, then for faint walls, then for blurred. */
const CUTS = [0.5, 0.28, 0.72].map((share) => share * FULL);
const LEAST_WORTH = 0.35;
/** Good enough to look no further. */
const AMPLE_WORTH = 0.78;
/** Of the picture's area. Anything smaller is an icon, or an accident. */
const LEAST_SHARE = 0.02;
/** Voting on a maze that is too big is slow, and only chooses the words of a refusal. */
const MOST_OVERSIZED_TRIES = 2;

interface Found {
  readonly plan: Plan;
  /** From 0 to 1: how like a maze it is, and how much of the picture it fills. */
  readonly worth: number;
}

interface Fit {
  readonly plan: Plan;
  readonly likeness: number;
}

/** Tries each colour as the walls' and each likely outline, and keeps what is most like a maze. */
export function findPlan(darkWalls: Tones): Found | Problem {
  const shareOf = (box: Box) => (widthOf(box) * heightOf(box)) / darkWalls.shades.length;
  // A corner of a maze can be as like a maze as the whole.
  const weightOf = (box: Box) => shareOf(box) ** 0.15;
  let best: Found | undefined;
  let oversizedTries = 0;
  for (const { tones, cut, box } of attemptsAt(darkWalls)) {
    if (shareOf(box) < LEAST_SHARE || (best && best.worth >= weightOf(box))) continue;
    // Any few pixels are a maze of sorts, so tiny tiles must fill the picture.
    const leastTile = shareOf(box) > 0.3 ? 0 : 2.5;
    const rulings = rulingsOf(tones, cut, box).filter(
      ({ columns }) => widthOf(box) / columns.length > leastTile,
    );
    const [coarsest] = rulings;
    if (coarsest && !fits(coarsest) && oversizedTries++ < MOST_OVERSIZED_TRIES) {
      if (likenessOf(planOf(tones, cut, coarsest)) > AMPLE_WORTH) return tooManyTiles(coarsest);
    }
    const fit = bestFit(tones, cut, rulings.filter(fits));
    if (!fit) continue;
    const worth = fit.likeness * weightOf(outlineOf(fit.plan.ruling));
    const isFiner = best && fit.plan.walls.length > 2 * best.plan.walls.length;
    if (best && worth <= best.worth * (isFiner ? 1.15 : 1)) continue;
    best = { plan: fit.plan, worth };
    if (worth >= AMPLE_WORTH && fit.plan.doubtful.length === 0) break;
  }
  return best && best.worth >= LEAST_WORTH ? best : NO_MAZE;
}

function* attemptsAt(darkWalls: Tones) {
  let lightWalls: Tones | undefined;
  for (const cut of CUTS) {
    for (const box of outlinesIn(darkWalls, cut)) yield { tones: darkWalls, cut, box };
    lightWalls ??= inverted(darkWalls);
    for (const box of outlinesIn(lightWalls, cut)) yield { tones: lightWalls, cut, box };
  }
}

const fits = ({ columns, rows }: Ruling) => Math.max(columns.length, rows.length) <= MAX_SIDE + 1;

/** A finer ruling fits whatever a coarser one does, so it wins only by leaving less in doubt. */
function bestFit(tones: Tones, cut: number, rulings: readonly Ruling[]): Fit | undefined {
  let best: Fit | undefined;
  for (const ruling of rulings) {
    const plan = withoutMargins(planOf(tones, cut, ruling));
    const likeness = likenessOf(plan);
    if (likeness > (best?.likeness ?? LEAST_WORTH)) best = { plan, likeness };
    if (best && best.plan.doubtful.length <= best.plan.walls.length / 200) break;
  }
  return best;
}

function tooManyTiles({ columns, rows }: Ruling): Problem {
  const [width, height] = [columns.length - 1, rows.length - 1];
  return new Problem('picture-too-many-tiles', { width, height, most: MAX_SIDE });
}

import { type Edge, type Edges, weightOf } from './edges.js';

/** A spacing that most edges keep to. All three are in pixels. */
export interface Rhythm {
  readonly pitch: number;
  /** One place where ink may begin, and one where it may end. The others are whole pitches away. */
  readonly intoInk: number;
  readonly outOfInk: number;
}

interface Peak extends Rhythm {
  /** 1 if every edge is on the beat, and near 0 for edges at random. */
  readonly agreement: number;
}

const LEAST_AGREEMENT = 0.55;
const MOST_RHYTHMS = 5;
/** Enough to tell that a maze is too big, and not merely unreadable. */
const MOST_BEATS = 600;
const BEAT_STEP = 1 / 12;

/** The peaks of the edges' spectrum, the widest pitch first. */
export function rhythmsOf({ from, to, intoInk, outOfInk, perLine }: Edges): Rhythm[] {
  const length = to - from;
  const total = weightOf(intoInk) + weightOf(outOfInk);
  // Any picture keeps to a pitch of one pixel, but a maze has an edge every few tiles.
  const mostBeats = Math.min(MOST_BEATS, length + 0.5, 7 * perLine + 30);
  const [into, outOf] = [new Dials(intoInk, length), new Dials(outOfInk, length)];
  const peaks: Peak[] = [];
  let best: Peak | undefined;
  for (let beats = BEAT_STEP; beats <= mostBeats + 1; beats += BEAT_STEP) {
    const [rising, falling] = [into.turn(), outOf.turn()];
    const agreement = (rising.strength + falling.strength) / total;
    const pitch = length / beats;
    if (beats > 1.7 && agreement >= (best?.agreement ?? LEAST_AGREEMENT)) {
      best = { pitch, intoInk: rising.phase * pitch, outOfInk: falling.phase * pitch, agreement };
    } else if (best && agreement < 0.8 * best.agreement) {
      peaks.push(best);
      if (peaks.length >= MOST_RHYTHMS && peaks.some(({ agreement }) => agreement > 0.93)) break;
      best = undefined;
    }
  }
  // A few edges agree by chance on many pitches, but on none so well as the true one.
  const isOutdone = (peak: Peak, at: number) =>
    peaks
      .slice(at)
      .some(({ pitch, agreement }) => pitch > 2.5 && agreement > peak.agreement + 0.08);
  return peaks.filter((peak, at) => !isOutdone(peak, at)).slice(0, MOST_RHYTHMS);
}

/** Each edge is a hand that turns at a speed set by its place. At a true pitch, they line up. */
class Dials {
  readonly #hands;

  constructor(edges: readonly Edge[], length: number) {
    this.#hands = edges.map(({ at, weight }) => {
      const angle = (2 * Math.PI * BEAT_STEP * at) / length;
      return { x: weight, y: 0, cos: Math.cos(angle), sin: Math.sin(angle) };
    });
  }

  /** Moves on by `BEAT_STEP`, and adds the hands up. The phase is in turns. */
  turn(): { strength: number; phase: number } {
    let x = 0;
    let y = 0;
    for (const hand of this.#hands) {
      const turned = hand.x * hand.cos - hand.y * hand.sin;
      hand.y = hand.x * hand.sin + hand.y * hand.cos;
      hand.x = turned;
      x += hand.x;
      y += hand.y;
    }
    return { strength: Math.hypot(x, y), phase: Math.atan2(y, x) / (2 * Math.PI) };
  }
}

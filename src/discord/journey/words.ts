import { ALL_STARS, type Progress, STARS_A_WORLD } from '../../domain/journey/progress.js';
import { LEVELS_A_WORLD, PLACES, type Place, placesIn } from '../../engine/journey/worlds.js';
import { type Phrase, phrase } from '../../engine/phrase.js';

/** The one sentence of each world's first two levels. */
const LESSONS = [
  ['lesson-walk', 'puzzle-rule-cheese'],
  ['puzzle-rule-ice', 'lesson-ice-stop'],
  ['puzzle-rule-crate', 'lesson-crate-no-pull'],
  ['puzzle-rule-key', 'lesson-one-key'],
  ['puzzle-rule-cat', 'lesson-wait'],
  ['lesson-crate-in-trap', 'lesson-cat-in-trap'],
  ['puzzle-rule-hole', 'lesson-hole-again'],
  ['lesson-door-holds-cat', 'lesson-crate-stops-slide'],
  ['lesson-hole-behind-cat', 'lesson-crate-walls-cat'],
  ['lesson-all-together', 'lesson-all-together'],
];

export function lessonAt({ world, level }: Place): string | undefined {
  return LESSONS[world - 1]?.[level - 1];
}

export function nameOfWorld(world: number): Phrase {
  return phrase(`journey-world-${world}`);
}

export function titleOfWorld(world: number): Phrase {
  return phrase('journey-title-of-world', { world, name: nameOfWorld(world) });
}

/** What it takes to open another world, while there is one. */
export function describeGate({ nextToOpen }: Progress): Phrase | undefined {
  return (
    nextToOpen &&
    phrase('journey-wins-needed', { wins: nextToOpen.winsNeeded, world: nextToOpen.world })
  );
}

export function describeWorld(progress: Progress, world: number): Phrase {
  return phrase('journey-tally', {
    stars: progress.starsIn(world),
    most: STARS_A_WORLD,
    wins: progress.winsIn(world),
    levels: LEVELS_A_WORLD,
  });
}

export function describeTotal(progress: Progress): Phrase {
  const { stars, wins } = progress;
  return phrase('journey-tally', { stars, most: ALL_STARS, wins, levels: PLACES.length });
}

export function describeFinish({ stars }: Progress): Phrase {
  return phrase('journey-finished', { stars, most: ALL_STARS });
}

/** A figure for each level, which lines up with those of other worlds. */
export function starsInFigures(progress: Progress, world: number): string {
  const figures = placesIn(world).map((place) => progress.starsAt(place) || '-');
  return `\`${figures.join(' ')}\``;
}

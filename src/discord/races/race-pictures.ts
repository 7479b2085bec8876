import { cupPhaseOf, isAbandoned, leadersOf } from '../../domain/races/cup.js';
import { type Field, isRat, type Racer } from '../../domain/races/field.js';
import { elapsedIn, phaseOf, ratMsOf } from '../../domain/races/race.js';
import { standingsOf } from '../../domain/races/standings.js';
import type { Log } from '../../log.js';
import type { Picture } from '../../looks/picture/picture.js';
import { MOST_PICTURED } from '../../looks/races/coats.js';
import type { Replayed } from '../../looks/races/replay-gif.js';
import type { Names } from '../../sessions/names.js';
import { sayIn } from '../../words/languages.js';
import { orNoPicture, type Workers } from '../../worker/workers.js';

const PODIUM_PLACES = 3;

interface Needs {
  readonly workers: Workers;
  readonly names: Names;
  readonly log: Log;
}

/** Which pictures a race's public board should have. */
export interface PicturesDue {
  readonly hasPodium: boolean;
  readonly hasReplay: boolean;
  /** Pictures with another key are out of date. It is empty if none is due. */
  readonly key: string;
}

export function picturesDue(field: Field, now: number): PicturesDue {
  const { race, racers } = field;
  const hasPodium = cupPhaseOf(race, now) === 'ended' && leadersOf(racers, 1).length > 0;
  const hasReplay = phaseOf(race, now) === 'over' && !isAbandoned(field, now);
  const finishers = racers.filter(({ finish }) => finish).length;
  return { hasPodium, hasReplay, key: hasPodium || hasReplay ? `${hasPodium} ${finishers}` : '' };
}

/** Those that could be drawn, with the podium first. */
export async function drawPictures(
  needs: Needs,
  field: Field,
  { hasPodium, hasReplay }: PicturesDue,
  language: string,
): Promise<Picture[]> {
  const drawings = [
    ...(hasPodium ? [drawPodium(needs, field, language)] : []),
    ...(hasReplay ? [drawReplay(needs, field, language)] : []),
  ];
  const pictures = await Promise.all(drawings.map((each) => orNoPicture(each, needs.log)));
  return pictures.filter((picture) => picture !== undefined);
}

function drawReplay({ workers }: Needs, field: Field, language: string): Promise<Picture> {
  const { race } = field;
  const entrants = standingsOf(field, race.closesAt);
  // Someone who was forgotten has left no presses to replay.
  const shown = entrants.slice(0, MOST_PICTURED).flatMap((entrant): Replayed[] => {
    const tag = entrant.place?.toString();
    if (isRat(entrant)) return [{ tag, isRat: true, timeMs: ratMsOf(race) ?? 0 }];
    return entrant.game ? [{ tag, history: entrant.game.history }] : [];
  });
  const people = entrants.filter((entrant) => !isRat(entrant));
  return workers.pictures.run('replay', {
    maze: race.maze,
    language,
    shown,
    endedAt: elapsedIn(race, race.closesAt),
    racers: people.length,
    finishers: people.filter(({ finish }) => finish).length,
  });
}

async function drawPodium({ workers, names }: Needs, { race, racers }: Field, language: string) {
  const say = sayIn(language);
  const leaders = leadersOf(racers, PODIUM_PLACES);
  const ids = leaders.flatMap(({ personId }) => personId ?? []);
  const known = await names.of(race.guildId ?? undefined, ids);
  const nameOf = (racer: Racer) => {
    if (isRat(racer)) return say('racer-rat');
    return known.get(racer.personId ?? '') ?? say(race.isPersonal ? 'racer-you' : 'racer-nameless');
  };
  const medallists = leaders.map((leader) => ({
    name: nameOf(leader),
    place: leader.rank,
    points: leader.points,
    isRat: isRat(leader),
  }));
  return workers.pictures.run('podium', { medallists, language });
}

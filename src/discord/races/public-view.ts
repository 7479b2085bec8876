import type { Field } from '../../domain/races/field.js';
import type { Names } from '../../sessions/names.js';
import { sayIn } from '../../words/languages.js';
import { namesIn } from '../names.js';
import type { BoardView } from '../wire/view.js';
import { raceView } from './race-view.js';

/** A race's public board, with its people's names as they were last seen. */
export async function viewOfRace(
  names: Names,
  field: Field,
  now: number,
  language: string,
): Promise<BoardView> {
  const ids = [...field.racers, ...field.tally].flatMap(({ personId }) => personId ?? []);
  const nameOf = await namesIn(names, field.race.guildId ?? undefined, ids);
  return raceView(field, now, { say: sayIn(language), nameOf });
}

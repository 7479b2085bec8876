import { cupPhaseOf, isAbandoned, leadersOf } from '../../domain/races/cup.js';
import type { Field } from '../../domain/races/field.js';
import { phaseOf, type Race } from '../../domain/races/race.js';
import { placesDue } from '../../domain/races/standings.js';
import type { Storage } from '../../storage/storage.js';
import type { Caller, Clock } from '../caller.js';
import { revised } from '../changes.js';

/** Of the races that are still kept. A cup's rounds count as races too. */
export interface RaceRecord {
  readonly raced: number;
  readonly won: number;
  readonly cups: number;
  readonly cupsWon: number;
}

/** Reads races with their racers. No timer ends a race, so its first reader writes its places. */
export class Fields {
  constructor(
    private readonly storage: Storage,
    private readonly clock: Clock,
  ) {}

  async load(id: string): Promise<Field | undefined> {
    for (;;) {
      const race = await this.storage.races.load(id);
      if (!race) return undefined;
      const now = this.clock();
      const field = { race, racers: await this.storage.racers.of(race), tally: [] };
      if (await this.#settles(field, now)) continue;
      const showsTally = !race.round && ['lobby', 'over'].includes(phaseOf(race, now));
      if (!showsTally) return field;
      return { ...field, tally: await this.storage.racers.tallyOf(race.seriesId) };
    }
  }

  /** That race or, if its cup has gone on, the round that the cup has come to. */
  async latestFrom(id: string): Promise<Field | undefined> {
    const field = await this.load(id);
    const next = field?.race.isFollowed && (await this.storage.races.roundAfter(field.race));
    return next ? this.latestFrom(next.id) : field;
  }

  async recordOf({ id, at }: Caller): Promise<RaceRecord> {
    const record = { raced: 0, won: 0, cups: 0, cupsWon: 0 };
    const isTheirs = ({ personId }: { personId: string | null }) => personId === id;
    for (const entry of await this.storage.racers.entriesOf(id)) {
      const awaitsPlace = entry.hasFinished && entry.place === null;
      const field = awaitsPlace || entry.decidesCup ? await this.load(entry.raceId) : undefined;
      if (entry.hasRaced) record.raced++;
      if ((field?.racers.find(isTheirs) ?? entry).place === 1) record.won++;
      if (!field || cupPhaseOf(field.race, at) !== 'ended') continue;
      record.cups++;
      if (leadersOf(field.racers, 1).some(isTheirs)) record.cupsWon++;
    }
    return record;
  }

  /** True if there was something to write, so that the field must be read again. */
  async #settles(field: Field, now: number): Promise<boolean> {
    const { race } = field;
    if (phaseOf(race, now) !== 'over') return false;
    const writes = placesDue(field).map((racer) => this.storage.racers.seating(race.id, racer));
    const isCancelled = race.isCancelled || isAbandoned(field, now);
    if (writes.length === 0 && isCancelled === race.isCancelled) return false;
    const after: Race = revised({ ...race, isCancelled });
    await this.storage.races.save([{ before: race, after }], now, writes);
    return true;
  }
}

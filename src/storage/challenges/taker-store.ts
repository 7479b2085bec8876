import type { Best, Card, Challenge, ChallengeRecord } from '../../domain/challenges/challenge.js';
import type { Database } from '../database.js';
import type { Write } from '../saved-store.js';
import type { Sql } from '../tables.js';
import { countWin, openRecord, readRecord } from './records.js';

/** Who has taken each challenge on, and their best. */
export class TakerStore {
  constructor(private readonly database: Database) {}

  /** Counts the person in, and starts their try. False if the challenge is gone. */
  enter(challengeId: string, personId: string, now: number, starting: Write): Promise<boolean> {
    return this.database.transaction(async (sql) => {
      await openRecord(sql, personId);
      if (!(await revise(sql, challengeId, now))) return false;
      await sql
        .insertInto('takers')
        .values({ challenge_id: challengeId, person_id: personId })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      await starting(sql);
      return true;
    });
  }

  /** For the end of a try. `win` is absent unless it counts, and a win no better changes nothing. */
  ending(challengeId: string, now: number, win?: Best): Write {
    return async (sql) => {
      const challenge = await revise(sql, challengeId, now);
      if (!challenge || !win) return;
      const { personId, moves } = win;
      const recording = sql
        .updateTable('takers')
        .set({ moves, won_at_revision: challenge.revision })
        .where((row) => row.and({ challenge_id: challengeId, person_id: personId }));
      const first = await recording.where('moves', 'is', null).executeTakeFirstOrThrow();
      if (first.numUpdatedRows === 0n) await recording.where('moves', '>', moves).execute();
      else if (personId !== challenge.setter_id) await countWin(sql, personId);
    };
  }

  /** Read after the challenge, so that the table is never older than the card's revision. */
  cardOf(challenge: Challenge, places: number): Promise<Card> {
    return this.database.query(async (sql) => {
      const takers = sql.selectFrom('takers').where('challenge_id', '=', challenge.id);
      const best = await takers
        .select(['person_id as personId', 'moves'])
        .where('moves', 'is not', null)
        .orderBy('moves')
        .orderBy('won_at_revision')
        .limit(places)
        .$narrowType<{ moves: number }>()
        .execute();
      const { tried, won } = await takers
        .select(({ fn }) => [fn.countAll().as('tried'), fn.count('moves').as('won')])
        .executeTakeFirstOrThrow();
      return { ...challenge, tried: Number(tried), won: Number(won), best };
    });
  }

  /** The moves of a person's best unhelped win. */
  async bestOf(challengeId: string, personId: string): Promise<number | undefined> {
    const row = await this.database.query((sql) =>
      sql
        .selectFrom('takers')
        .select('moves')
        .where((each) => each.and({ challenge_id: challengeId, person_id: personId }))
        .executeTakeFirst(),
    );
    return row?.moves ?? undefined;
  }

  async recordOf(personId: string): Promise<ChallengeRecord> {
    const row = await this.database.query((sql) => readRecord(sql, personId));
    return { set: row?.set_count ?? 0, won: row?.won_count ?? 0 };
  }
}

/** It also locks the challenge, so that wins are put in one order. */
function revise(sql: Sql, id: string, now: number) {
  return sql
    .updateTable('challenges')
    .set((row) => ({ revision: row('revision', '+', 1), active_at: now }))
    .where('id', '=', id)
    .returning(['revision', 'setter_id'])
    .executeTakeFirst();
}

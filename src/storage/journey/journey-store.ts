import { type Best, Progress } from '../../domain/journey/progress.js';
import type { SavedGame } from '../../domain/saved.js';
import type { Place } from '../../engine/journey/worlds.js';
import type { Database } from '../database.js';
import type { Write } from '../saved-store.js';
import type { Table } from '../tables.js';

declare module '../tables.js' {
  interface Tables {
    journey_stars: { person_id: string; world: number; level: number; stars: number };
  }
}

export const JOURNEY_STARS: Table<'journey_stars'> = {
  name: 'journey_stars',
  key: ['person_id', 'world', 'level'],
  erasure: { columns: ['person_id'] },
  expiry: 'never',
};

/** Each person's best on each level of the journey. */
export class JourneyStore {
  constructor(private readonly database: Database) {}

  async progressOf(personId: string): Promise<Progress> {
    const bests = await this.database.query((sql) =>
      sql
        .selectFrom('journey_stars')
        .select(['world', 'level', 'stars'])
        .where('person_id', '=', personId)
        .execute(),
    );
    return new Progress(bests);
  }

  /** A better result that is there already stays. */
  recording(personId: string, { world, level, stars }: Best): Write {
    return (sql) =>
      sql
        .insertInto('journey_stars')
        .values({ person_id: personId, world, level, stars })
        .onConflict((conflict) =>
          conflict
            .columns(['person_id', 'world', 'level'])
            .doUpdateSet({ stars })
            .where('journey_stars.stars', '<', stars),
        )
        .execute();
  }

  async skip(personId: string, place: Place): Promise<void> {
    await this.database.transaction(this.recording(personId, { ...place, stars: 0 }));
  }

  /** Whether they made the winning move of an earlier puzzle, among the games that are still kept. */
  async hasWonPuzzleBefore(personId: string, { id, movedAt }: SavedGame): Promise<boolean> {
    const earlier = await this.database.query((sql) =>
      sql
        .selectFrom('games')
        .innerJoin('mazes', 'mazes.id', 'games.maze_id')
        .select('games.id')
        .where('games.last_mover_id', '=', personId)
        .where('games.status', '=', 'won')
        .where('games.id', '!=', id)
        .where('games.moved_at', '<=', movedAt)
        .where('mazes.puzzle', 'is not', null)
        .limit(1)
        .executeTakeFirst(),
    );
    return earlier !== undefined;
  }

  /** The id of their last game on a level, if they left that for another level. */
  async gameLeftAt(personId: string, { world, level }: Place): Promise<string | undefined> {
    const last = await this.database.query((sql) =>
      sql
        .selectFrom('games')
        .select(['id', 'status'])
        .where('owner_id', '=', personId)
        .where('journey_world', '=', world)
        .where('journey_level', '=', level)
        .where('board_id', 'is not', null)
        .orderBy('active_at', 'desc')
        .executeTakeFirst(),
    );
    return last?.status === 'replaced' ? last.id : undefined;
  }
}

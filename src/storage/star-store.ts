import type { Database } from './database.js';
import type { Write } from './saved-store.js';
import type { Table } from './tables.js';

declare module './tables.js' {
  interface Tables {
    stars: { person_id: string; code: string; recipe: string; stars: number };
  }
}

export const STARS: Table<'stars'> = {
  name: 'stars',
  key: ['person_id', 'code'],
  erasure: { columns: ['person_id'] },
  expiry: 'never',
};

/** Each person's best stars for each puzzle's code. */
export class StarStore {
  constructor(private readonly database: Database) {}

  /** Whoever has been forgotten meanwhile is left out. */
  awarding(personIds: readonly string[], code: string, recipe: string, stars: number): Write {
    return (sql) =>
      sql
        .insertInto('stars')
        .columns(['person_id', 'code', 'recipe', 'stars'])
        .expression((from) =>
          from
            .selectFrom('people')
            .select((row) => [
              'id',
              row.val(code).as('code'),
              row.val(recipe).as('recipe'),
              row.lit(stars).as('stars'),
            ])
            .where('id', 'in', personIds),
        )
        .onConflict((conflict) =>
          conflict
            .columns(['person_id', 'code'])
            .doUpdateSet({ stars })
            .where('stars.stars', '<', stars),
        )
        .execute();
  }

  /** For each kind and level that they have solved. */
  totalsOf(personId: string): Promise<{ recipe: string; solved: number; stars: number }[]> {
    return this.database.query((sql) =>
      sql
        .selectFrom('stars')
        .select(({ fn }) => [
          'recipe',
          fn.countAll<number>().as('solved'),
          fn.sum<number>('stars').as('stars'),
        ])
        .where('person_id', '=', personId)
        .groupBy('recipe')
        .execute(),
    );
  }
}

import type { Database } from './database.js';
import type { Table } from './tables.js';

declare module './tables.js' {
  interface Tables {
    names: { person_id: string; guild_id: string; name: string };
  }
}

export const NAMES: Table<'names'> = {
  name: 'names',
  key: ['person_id', 'guild_id'],
  erasure: { columns: ['person_id'] },
  expiry: 'never',
};

/** What people are called in each server, as last seen. */
export class NameStore {
  constructor(private readonly database: Database) {}

  async keep(guildId: string, personId: string, name: string): Promise<void> {
    await this.database.query((sql) =>
      sql
        .insertInto('names')
        .values({ person_id: personId, guild_id: guildId, name })
        .onConflict((conflict) =>
          conflict
            .columns(['person_id', 'guild_id'])
            .doUpdateSet({ name })
            .where('names.name', '!=', name),
        )
        .execute(),
    );
  }

  /** It stores no name where there was none. */
  async rename(guildId: string, personId: string, name: string): Promise<void> {
    const known = (await this.of(guildId, [personId])).get(personId);
    if (known === undefined || known === name) return;
    await this.database.query((sql) =>
      sql
        .updateTable('names')
        .set({ name })
        .where((row) => row.and({ person_id: personId, guild_id: guildId }))
        .execute(),
    );
  }

  async of(guildId: string, personIds: readonly string[]): Promise<Map<string, string>> {
    if (personIds.length === 0) return new Map();
    const rows = await this.database.query((sql) =>
      sql
        .selectFrom('names')
        .select(['person_id', 'name'])
        .where('person_id', 'in', personIds)
        .where('guild_id', '=', guildId)
        .execute(),
    );
    return new Map(rows.map((row) => [row.person_id, row.name]));
  }
}

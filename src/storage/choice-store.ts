import type { Settings } from '../domain/settings.js';
import type { LookName } from '../looks/index.js';
import type { Database } from './database.js';
import { type Flag, flag, type Table } from './tables.js';

declare module './tables.js' {
  interface Tables {
    preferences: { person_id: string; look: LookName };
    servers: { guild_id: string; look: LookName | null; language: string | null; has_recap: Flag };
  }
}

export const PREFERENCES: Table<'preferences'> = {
  name: 'preferences',
  key: ['person_id'],
  erasure: { columns: ['person_id'] },
  expiry: 'never',
};

export const SERVERS: Table<'servers'> = {
  name: 'servers',
  key: ['guild_id'],
  erasure: 'names nobody',
  expiry: 'never',
};

/** What people and servers have chosen. */
export class ChoiceStore {
  constructor(private readonly database: Database) {}

  async lookOf(personId: string): Promise<LookName | undefined> {
    const row = await this.database.query((sql) =>
      sql
        .selectFrom('preferences')
        .select('look')
        .where('person_id', '=', personId)
        .executeTakeFirst(),
    );
    return row?.look;
  }

  async saveLook(personId: string, look: LookName): Promise<void> {
    await this.database.query((sql) =>
      sql
        .insertInto('preferences')
        .values({ person_id: personId, look })
        .onConflict((conflict) => conflict.column('person_id').doUpdateSet({ look }))
        .execute(),
    );
  }

  async settingsOf(guildId: string): Promise<Settings | undefined> {
    const row = await this.database.query((sql) =>
      sql.selectFrom('servers').selectAll().where('guild_id', '=', guildId).executeTakeFirst(),
    );
    return row && { look: row.look, language: row.language, hasRecap: row.has_recap === 1 };
  }

  async saveSettings(guildId: string, { look, language, hasRecap }: Settings): Promise<void> {
    const row = { look, language, has_recap: flag(hasRecap) };
    await this.database.query((sql) =>
      sql
        .insertInto('servers')
        .values({ guild_id: guildId, ...row })
        .onConflict((conflict) => conflict.column('guild_id').doUpdateSet(row))
        .execute(),
    );
  }
}

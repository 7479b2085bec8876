import { createHmac, randomBytes } from 'node:crypto';
import type { Database } from './database.js';
import type { Table } from './tables.js';

declare module './tables.js' {
  interface Tables {
    secrets: { name: string; value: string };
  }
}

export const SECRETS: Table<'secrets'> = {
  name: 'secrets',
  key: ['name'],
  erasure: 'names nobody',
  expiry: 'never',
};

/** The secret behind the daily. It is made on first use, and the first to be stored wins. */
export function dailySecret(database: Database): Promise<string> {
  return database.query(async (sql) => {
    const stored = sql.selectFrom('secrets').select('value').where('name', '=', 'daily');
    const existing = await stored.executeTakeFirst();
    if (existing) return existing.value;
    await sql
      .insertInto('secrets')
      .values({ name: 'daily', value: randomBytes(32).toString('hex') })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return (await stored.executeTakeFirstOrThrow()).value;
  });
}

/** Stands for a person where they may be forgotten. Each subject has a hash of its own. */
export async function keyedHashOf(database: Database, personId: string) {
  const secret = await dailySecret(database);
  return (subject: string) =>
    createHmac('sha256', secret).update(`${subject}:${personId}`).digest('hex');
}

import { sql as raw } from 'kysely';
import {
  BETWEEN_WRITES_MS,
  type DailyChannel,
  type PostState,
  type Trouble,
} from '../../domain/daily/channel.js';
import type { Day } from '../../domain/day.js';
import type { Database } from '../database.js';
import type { Flag, Sql, Table, Tables } from '../tables.js';

declare module '../tables.js' {
  interface Tables {
    /** `DailyChannel` says what the first of these mean. */
    daily_channels: {
      guild_id: string;
      channel_id: string;
      language: string;
      played_on: number;
      tried_on: number;
      day: number;
      message_id: string | null;
      trouble: Trouble | null;
      written_at: number;
      /** When it next needs looking at. */
      due_at: number;
      /** Something has changed since it was last written. */
      is_stale: Flag;
    };
  }
}

export const DAILY_CHANNELS: Table<'daily_channels'> = {
  name: 'daily_channels',
  key: ['guild_id'],
  erasure: 'names nobody',
  expiry: 'never',
};

/** The channels where the daily is posted. Each row is also its own place in the queue to be written. */
export class ChannelStore {
  constructor(private readonly database: Database) {}

  async load(guildId: string): Promise<DailyChannel | undefined> {
    const row = await this.database.query((sql) =>
      sql
        .selectFrom('daily_channels')
        .selectAll()
        .where('guild_id', '=', guildId)
        .executeTakeFirst(),
    );
    return row && channelOf(row);
  }

  /** It is due at once. */
  async save(channel: DailyChannel): Promise<void> {
    const row = {
      channel_id: channel.channelId,
      language: channel.language,
      played_on: channel.playedOn,
      ...columnsOf(channel),
      written_at: 0,
      due_at: 0,
      is_stale: 1 as const,
    };
    await this.database.query((sql) =>
      sql
        .insertInto('daily_channels')
        .values({ guild_id: channel.guildId, ...row })
        .onConflict((conflict) => conflict.column('guild_id').doUpdateSet(row))
        .execute(),
    );
  }

  async delete(guildId: string): Promise<void> {
    await this.database.query((sql) =>
      sql.deleteFrom('daily_channels').where('guild_id', '=', guildId).execute(),
    );
  }

  noteChange(guildId: string): Promise<void> {
    return this.database.query((sql) => noteChange(sql, [guildId]));
  }

  /** The one that has waited longest, or will be due soonest. */
  next(): Promise<{ guildId: string; dueAt: number } | undefined> {
    return this.database.query((sql) =>
      sql
        .selectFrom('daily_channels')
        .select(['guild_id as guildId', 'due_at as dueAt'])
        .orderBy('due_at')
        .limit(1)
        .executeTakeFirst(),
    );
  }

  /** For one caller alone. Unless it is settled, it is due again in a minute. */
  async claim(guildId: string, now: number): Promise<DailyChannel | undefined> {
    const row = await this.database.query((sql) =>
      sql
        .updateTable('daily_channels')
        .set({ written_at: now, due_at: now + BETWEEN_WRITES_MS, is_stale: 0 })
        .where('guild_id', '=', guildId)
        .where('due_at', '<=', now)
        .returningAll()
        .executeTakeFirst(),
    );
    return row && channelOf(row);
  }

  async noteTry(guildId: string, today: Day): Promise<void> {
    await this.database.query((sql) =>
      sql
        .updateTable('daily_channels')
        .set({ tried_on: today })
        .where('guild_id', '=', guildId)
        .execute(),
    );
  }

  /** Records how a claimed channel stands, and when it is next due if nothing changes. */
  async settle(channel: DailyChannel, now: number, dueAt: number): Promise<void> {
    const soon = now + BETWEEN_WRITES_MS;
    await this.database.query((sql) =>
      sql
        .updateTable('daily_channels')
        .set((row) => ({
          ...columnsOf(channel),
          written_at: now,
          due_at: row
            .case()
            .when('is_stale', '=', 1)
            .then(row.lit(soon))
            .else(row.lit(dueAt))
            .end(),
        }))
        // A manager may have named another channel meanwhile.
        .where((row) => row.and({ guild_id: channel.guildId, channel_id: channel.channelId }))
        .execute(),
    );
  }
}

/** Has these servers' posts written again, as soon as their pace allows. */
export async function noteChange(sql: Sql, guildIds: readonly string[]): Promise<void> {
  if (guildIds.length === 0) return;
  await sql
    .updateTable('daily_channels')
    .set({ is_stale: 1, due_at: raw`written_at + ${BETWEEN_WRITES_MS}` })
    .where('guild_id', 'in', guildIds)
    .where('is_stale', '=', 0)
    .execute();
}

/** Wakes a channel that had fallen silent. */
export async function notePlayer(sql: Sql, guildId: string, today: Day): Promise<void> {
  const channel = await sql
    .updateTable('daily_channels')
    .set({ played_on: today })
    .where('guild_id', '=', guildId)
    .where('played_on', '<', today)
    .returning('day')
    .executeTakeFirst();
  if (channel && channel.day < today) await noteChange(sql, [guildId]);
}

function columnsOf({ triedOn, day, messageId, trouble }: PostState) {
  return { tried_on: triedOn, day, message_id: messageId, trouble };
}

function channelOf(row: Tables['daily_channels']): DailyChannel {
  const { guild_id: guildId, channel_id: channelId, played_on: playedOn, tried_on: triedOn } = row;
  const { language, day, message_id: messageId, trouble } = row;
  return { guildId, channelId, language, playedOn, triedOn, day, messageId, trouble };
}

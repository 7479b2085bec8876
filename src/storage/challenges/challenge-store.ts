import type { Challenge } from '../../domain/challenges/challenge.js';
import { SPOILERS } from '../../engine/game/spoiler.js';
import { fingerprintOf } from '../../engine/maze/fingerprint.js';
import type { Maze } from '../../engine/maze/maze.js';
import type { Database } from '../database.js';
import { deleteUnusedMazes, type MazeStore } from '../maze-store.js';
import { withoutErasedUploader } from '../saved-store.js';
import { flag } from '../tables.js';
import { claimTurn, releaseTurn } from './records.js';
import { type ChallengeRow, hasLapsed, isIdleSince, namesPerson } from './tables.js';

/** A card, as Discord has it. */
export interface SeenCard {
  readonly boardId: string;
  readonly hasPicture: boolean;
}

export class ChallengeStore {
  constructor(
    private readonly database: Database,
    private readonly mazes: MazeStore,
  ) {}

  /** If it is too soon after the setter's last, it stores nothing, and gives when they may. */
  insert(challenge: Challenge, setterId: string): Promise<number | undefined> {
    return this.database.transaction(async (sql) => {
      const mayAt = await claimTurn(sql, setterId, challenge.setAt);
      if (mayAt !== undefined) return mayAt;
      const row = makeRow(challenge, await this.mazes.put(sql, challenge.maze));
      await sql
        .insertInto('challenges')
        .values(await withoutErasedUploader(sql, row))
        .execute();
      return undefined;
    });
  }

  /** Undefined once it has lapsed, whether or not it has been swept away. */
  async load(id: string, now: number): Promise<Challenge | undefined> {
    const row = await this.database.query((sql) =>
      sql
        .selectFrom('challenges')
        .selectAll()
        .where('id', '=', id)
        .where((each) => each.not(hasLapsed(each, now)))
        .executeTakeFirst(),
    );
    return row && parseRow(row, await this.mazes.load(row.maze_id));
  }

  async see({ id }: Challenge, { boardId, hasPicture }: SeenCard): Promise<void> {
    await this.database.query((sql) =>
      sql
        .updateTable('challenges')
        .set({ board_id: boardId, has_picture: flag(hasPicture) })
        .where('id', '=', id)
        .execute(),
    );
  }

  /** Takes it off the setter's count, and lets them try again at once. */
  async release({ setterId, setAt }: Challenge): Promise<void> {
    if (setterId) await this.database.query((sql) => releaseTurn(sql, setterId, setAt));
  }

  async delete({ id }: Challenge): Promise<void> {
    await this.database.transaction(async (sql) => {
      const deleting = sql.deleteFrom('challenges').where('id', '=', id).returning('maze_id');
      await deleteUnusedMazes(sql, await deleting.execute());
    });
  }

  /** The id of a card of that maze in a channel, if it has been set or tried since a time. */
  async busyCard(maze: Maze, channelId: string, since: number): Promise<string | undefined> {
    const row = await this.database.query((sql) =>
      sql
        .selectFrom('challenges')
        .select('board_id')
        .where('maze_id', '=', fingerprintOf(maze))
        .where('channel_id', '=', channelId)
        .where('board_id', 'is not', null)
        .where((each) => each.not(isIdleSince(each, since)))
        .executeTakeFirst(),
    );
    return row?.board_id ?? undefined;
  }

  /** Those that a person set or took on, and that anyone has set or taken on since a time. */
  async idsNaming(personId: string, since: number): Promise<string[]> {
    const rows = await this.database.query((sql) =>
      sql
        .selectFrom('challenges')
        .select('id')
        .where((row) => namesPerson(row, personId))
        .where('active_at', '>=', since)
        .execute(),
    );
    return rows.map(({ id }) => id);
  }
}

function makeRow(challenge: Challenge, mazeId: string): ChallengeRow {
  return {
    id: challenge.id,
    revision: challenge.revision,
    maze_id: mazeId,
    maze_name: challenge.name,
    maze_recipe: challenge.recipe,
    uploader_id: challenge.uploaderId ?? null,
    setter_id: challenge.setterId,
    moves: challenge.moves,
    has_fog: flag(challenge.hasFog),
    spoilers: challenge.spoilers.join(' '),
    language: challenge.language,
    guild_id: challenge.guildId,
    channel_id: challenge.channelId,
    board_id: challenge.boardId,
    has_picture: flag(challenge.hasPicture),
    set_at: challenge.setAt,
    active_at: challenge.setAt,
  };
}

function parseRow(row: ChallengeRow, maze: Maze): Challenge {
  return {
    id: row.id,
    revision: row.revision,
    maze,
    name: row.maze_name,
    recipe: row.maze_recipe,
    uploaderId: row.uploader_id,
    setterId: row.setter_id,
    moves: row.moves,
    hasFog: row.has_fog === 1,
    spoilers: SPOILERS.filter((spoiler) => row.spoilers.includes(spoiler)),
    language: row.language,
    guildId: row.guild_id,
    channelId: row.channel_id,
    boardId: row.board_id,
    hasPicture: row.has_picture === 1,
    setAt: row.set_at,
  };
}

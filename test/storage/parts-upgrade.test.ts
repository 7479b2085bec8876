import { copyFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { generate, parseCode } from '../../src/engine/codes/code.js';
import { newGame, play } from '../../src/engine/game/game.js';
import { makePlainText } from '../../src/engine/maze/plain-text.js';
import { bestLine } from '../../src/engine/search.js';
import { copyDatabase } from '../../src/storage/copy.js';
import { parseLocation } from '../../src/storage/location.js';
import { migrate } from '../../src/storage/migrate.js';
import { emptyDatabase, pathOf, query, rowsOf, sqliteUrl } from '../support/scratch.js';

/** A position as 1.1.0 stored it. */
const OLD_FORMS = {
  cat: (_, { player, pieces }) => ({ player, cat: pieces.cat[0] }),
  cheese: ({ puzzle }, { player, pieces }) => ({
    player,
    eaten: puzzle.pieces.reduce(
      (bits, { tile }, bit) => (pieces.cheese.includes(tile) ? bits : bits | (1 << bit)),
      0,
    ),
  }),
};

test.each(Object.keys(OLD_FORMS))(
  'a half-played %s puzzle of 1.1.0 keeps its position',
  async (kind) => {
    const maze = generate(parseCode(`${kind}-easy-brie`));
    const line = bestLine(maze);
    const { state, history } = play(newGame(maze), line.slice(0, line.length >> 1)).game;
    expect(state.pieces).not.toEqual(history.from.pieces);
    const old = (position) => JSON.stringify(OLD_FORMS[kind](maze, position));

    const [released, upgraded] = [sqliteUrl(), await emptyDatabase()];
    copyFileSync(new URL('../released/1.1.0.db', import.meta.url), pathOf(released));
    await query(released, async (sql) => {
      const row = { id: 'half', text: makePlainText(maze), puzzle: kind, par: line.length };
      await sql.insertInto('mazes').values(row).execute();
      await sql
        .updateTable('games')
        .set({ maze_id: 'half', state: old(state), history_from: old(history.from) })
        .where('maze_name', '=', 'cheese-easy-brie')
        .execute();
    });
    await copyDatabase(parseLocation(released), parseLocation(upgraded), () => {});
    await migrate(parseLocation(upgraded));

    const game = (await rowsOf(upgraded, 'games')).find(({ maze_id }) => maze_id === 'half');
    expect([game.state, game.history_from].map((json) => JSON.parse(json))).toEqual([
      state,
      history.from,
    ]);
  },
);

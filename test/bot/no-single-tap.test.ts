import { expect, onTestFinished, test } from 'vitest';
import { Database } from '../../src/storage/database.js';
import { parseLocation } from '../../src/storage/location.js';
import { labelsOf } from '../support/boards.js';
import { BOARDS } from '../support/every-board.js';
import { newChannel } from '../support/person.js';
import { startWorld } from '../support/world.js';

const MOVES = ['⬆️', '⬇️', '⬅️', '➡️', 'Wait'];

/** The buttons that take a tap back. A board offers one of them at most. */
const WAYS_BACK = ['Undo', 'Keep playing', 'Back', 'Reopen'];

/** For each table whose rows have a board and an owner: what a tap must leave as it was. */
const AT_STAKE = {
  games: ({ mode, status, state, steps, spoilers }, face) =>
    // A seat in a lobby holds nothing that `Join` does not give again.
    mode === 'race' && steps === 0
      ? {}
      : {
          spoilers,
          ...(status === 'playing' && !MOVES.includes(face) && { status, state }),
          // The daily refunds nothing, so making an undone move again counts, like any stray arrow.
          ...(status === 'playing' && ![...MOVES, 'Undo'].includes(face) && { steps }),
        },
  drafts: ({ tiles }) => ({ tiles }),
  runs: ({ status }) => (status === 'paused' ? { isOver: false } : {}),
  races: ({ is_cancelled }) => (is_cancelled ? {} : { is_cancelled }),
};

/** Reads what a person has. It is slow to open a database, so it keeps one open. */
function belongingsIn(world) {
  const database = new Database(parseLocation(world.settings.DATABASE_URL), 'leisurely');
  onTestFinished(() => database.close());
  const rowsOf = (table, { id }) =>
    database.query((sql) => sql.selectFrom(table).selectAll().where('owner_id', '=', id).execute());
  return async (person, face) => {
    const things = new Map();
    for (const [table, stakeOf] of Object.entries(AT_STAKE)) {
      for (const row of await rowsOf(table, person)) {
        things.set(row.id, { boardId: row.board_id, stake: stakeOf(row, face) });
      }
    }
    return things;
  };
}

const isKept = (before, after) =>
  Object.entries(before.stake).every(([field, value]) => after?.stake[field] === value);

// Each button changes nothing that is at stake, or one more tap takes it back.
test.each(Object.entries(BOARDS))('no single tap destroys anything on %s', async (name, open) => {
  const world = await startWorld();
  const belongingsOf = belongingsIn(world);

  for (let place = 0, faces = ['']; place < faces.length; place++) {
    const channel = newChannel();
    const person = world.person({ channel });
    const board = await open(person, world);
    // The arrows are alike, and one of them is enough.
    faces = labelsOf(board).filter((face) => face === '➡️' || !MOVES.includes(face));
    const face = faces[place];
    const before = await belongingsOf(person, face);
    expect(before.size, name).toBeGreaterThan(0);
    const { original } = await person.press(board, face);
    // A board that the tap opens takes its session once it is up. This waits behind that.
    if (original !== board)
      await person.command('solve', { name: 'lure', speed: 'paused', private: true });

    for (const [id, thing] of before) {
      const isThere = async () => isKept(thing, (await belongingsOf(person, face)).get(id));
      if (await isThere()) continue;
      const home = world.discord.messages.in(channel).find((each) => each.id === thing.boardId);
      // The board of a game that was replaced shows `Undo` until it is redrawn.
      const ways = WAYS_BACK.filter((each) => each !== 'Undo' || home === board);
      const wayBack = () => labelsOf(home).find((each) => ways.includes(each));
      await expect.poll(wayBack, { message: `${face} on ${name}` }).toBeDefined();
      const redo = labelsOf(home).includes('Redo') ? 'Redo' : 'right';
      await person.press(home, face === 'Undo' ? redo : wayBack());
      await expect.poll(isThere, { message: `${face} on ${name}` }).toBe(true);
    }
  }
});

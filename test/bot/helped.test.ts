import { expect, test } from 'vitest';
import { personKey } from '../../src/domain/audience.js';
import { bundled, typed, wayOut } from '../support/boards.js';
import { newChannel } from '../support/person.js';
import { countDown, openRace } from '../support/races.js';
import { rowsOf } from '../support/scratch.js';
import { MINUTE, sees, startWorld } from '../support/world.js';

const WAY_OUT = typed(wayOut(bundled('maze')));

/** A channel and people of their own, for whom each act takes a second. */
function sceneIn(world) {
  const channel = newChannel();
  const [ann, bob, cy] = [1, 2, 3].map(() => world.person({ channel }));
  const wait = (ms) => {
    world.now += ms;
  };
  const open = (person, command, options) => {
    wait(1000);
    return person.command(command, { name: 'maze', ...options });
  };
  const press = (person, board, face) => {
    wait(1000);
    return person.press(board, face);
  };
  /** A comparison is written down once it is up, and only a test can win in between. */
  const compare = async (person, options) => {
    await open(person, 'compare', options);
    const showing = { audience: personKey(person.id) };
    await expect
      .poll(() => rowsOf(world.settings.DATABASE_URL, 'showings'))
      .toContainEqual(expect.objectContaining(showing));
  };
  const pausedRun = (person, options) => open(person, 'solve', { speed: 'paused', ...options });
  const watch = async (person, options) => {
    const run = await pausedRun(person, options);
    await press(person, run, 'Step');
    return run;
  };
  const start = (options) => open(ann, 'maze', options);
  const thereAndBack = (person, board) => {
    wait(1000);
    return person.type(board, 'rl');
  };
  const race = async (person) => {
    const [lobby, own] = await openRace({ ...world, starter: person }, { name: 'maze' });
    await person.press(lobby, 'Start');
    await countDown(world, own);
    await person.press(own, 'Quit', 'Yes, quit');
    await expect
      .poll(() => lobby.attachments.map(({ filename }) => filename).join())
      .toMatch('.gif');
  };
  const moderator = world.person({ channel, isModerator: true });
  return {
    ann,
    bob,
    cy,
    moderator,
    wait,
    open,
    press,
    compare,
    pausedRun,
    watch,
    race,
    start,
    thereAndBack,
  };
}

/** Each story gives a board at its start, on which Ann then types the way out. */
async function expectHelped(stories, isHelped) {
  const world = await startWorld();
  for (const [name, story] of Object.entries(stories)) {
    const scene = sceneIn(world);
    const board = await story(scene);
    scene.wait(1000);
    await scene.ann.type(board, WAY_OUT);
    expect(board.content, name).toContain('You won');
    expect.soft(board.content.includes('The rat helped'), name).toBe(isHelped);
  }
}

const during = (act, options) => async (scene) => {
  const board = await scene.start(options);
  await act(scene, board);
  return board;
};

const before = (act) => async (scene) => {
  await act(scene);
  return scene.start();
};

const PRIVATE = { private: true };

test('a win is helped by what its channel or its movers were shown', () =>
  expectHelped(
    {
      'a public run': during(({ moderator, watch }) => watch(moderator)),
      'a public comparison': during(({ moderator, compare }) => compare(moderator)),
      "the winner's private comparison": during(({ ann, compare }) => compare(ann, PRIVATE)),
      'a run that nobody steers': during(async ({ ann, open }) => {
        await sees(await open(ann, 'solve', { ...PRIVATE, speed: 'slow' }), /Step [1-9]/);
      }),
      'a run that went back to step 0': during(async ({ ann, watch, press }) => {
        await press(ann, await watch(ann, PRIVATE), 'Back');
      }),
      'a run that stood past step 0 until just before': before(async (scene) => {
        const run = await scene.watch(scene.ann);
        scene.wait(20 * MINUTE);
        await scene.press(scene.ann, run, 'Back');
      }),
      'the private run of the mover before the winner': during(async (scene, board) => {
        await scene.watch(scene.bob, PRIVATE);
        await scene.thereAndBack(scene.bob, board);
      }),
      'the private run of an earlier mover': during(async (scene, board) => {
        await scene.watch(scene.bob, PRIVATE);
        for (const person of [scene.bob, scene.cy]) await scene.thereAndBack(person, board);
      }),
      "one's own public run, in a private game": during(({ ann, watch }) => watch(ann), PRIVATE),
      "another's public run, in a private game": during(({ bob, watch }) => watch(bob), PRIVATE),
      "one's own run in another channel": during(({ ann, watch }) => watch(ann.in(newChannel()))),
      "controlling another's run elsewhere": before(async ({ ann, bob, watch, press, wait }) => {
        const channel = newChannel();
        const run = await watch(bob.in(channel));
        wait(20 * MINUTE);
        await press(ann.in(channel), run, 'Step');
      }),
      'a run where a private game was posted for a while': async ({ ann, bob, start, watch }) => {
        const channel = newChannel();
        await start(PRIVATE);
        await ann.in(channel).command('maze', PRIVATE);
        await watch(bob.in(channel));
        return ann.command('maze', PRIVATE);
      },
      'a run ten minutes before': before(async ({ bob, watch, wait }) => {
        await watch(bob);
        wait(10 * MINUTE - 1000);
      }),
      'a run early in a long game': during(async ({ ann, watch, wait }) => {
        await watch(ann);
        wait(600 * MINUTE);
      }),
      'a run opened before the game': async ({ bob, pausedRun, start, press, wait }) => {
        const run = await pausedRun(bob);
        wait(20 * MINUTE);
        const board = await start({ fog: true });
        await press(bob, run, 'Step');
        return board;
      },
      "a race's replay": during(async ({ moderator, race }) => race(moderator)),
      'Play this maze under a finished run': async ({ ann, bob, pausedRun, press }) => {
        const run = await pausedRun(bob);
        await press(bob, run, 'Skip');
        return ann.open(run, 'Play this maze');
      },
    },
    true,
  ));

test('and by nothing else', () =>
  expectHelped(
    {
      'a private run at step 0': during(({ ann, pausedRun }) => pausedRun(ann, PRIVATE)),
      'a public run, quit at step 0': during(async ({ ann, pausedRun, press }) => {
        await press(ann, await pausedRun(ann), 'Quit');
      }),
      "a bystander's private run": during(({ bob, watch }) => watch(bob, PRIVATE)),
      "a bystander's private comparison": during(({ bob, compare }) => compare(bob, PRIVATE)),
      "a bystander's run in another channel": during(({ bob, watch }) =>
        watch(bob.in(newChannel())),
      ),
      'a run of another maze': during(({ ann, watch }) => watch(ann, { name: 'island' })),
      'a run by someone who moves no more': during(async (scene, board) => {
        await scene.thereAndBack(scene.bob, board);
        await scene.watch(scene.bob, PRIVATE);
        await scene.press(scene.bob, board, 'up');
      }),
      'the same, with Quit and Keep playing after': during(async (scene, board) => {
        await scene.thereAndBack(scene.bob, board);
        await scene.watch(scene.bob, PRIVATE);
        for (const face of ['Quit', 'Keep playing']) await scene.press(scene.ann, board, face);
      }),
      'the same, with another mover after': during(async (scene, board) => {
        await scene.thereAndBack(scene.bob, board);
        await scene.watch(scene.bob, PRIVATE);
        await scene.thereAndBack(scene.cy, board);
      }),
      'a run more than ten minutes before': before(async ({ ann, watch, wait }) => {
        await watch(ann);
        wait(10 * MINUTE - 999);
      }),
    },
    false,
  ));

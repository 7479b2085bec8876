import { expect, test } from 'vitest';
import { movesOfPress, newGame, play } from '../../src/engine/game/game.js';
import { gameScene } from '../../src/engine/game/game-scene.js';
import { DIRECTIONS } from '../../src/engine/maze/direction.js';
import { control, newRun } from '../../src/engine/run/run.js';
import { runScene } from '../../src/engine/run/run-scene.js';
import { seededRandom } from '../../src/engine/seeded-random.js';
import { walkOf } from '../../src/engine/solvers/walks.js';
import { drawText } from '../../src/looks/text.js';
import { bundled, buttonId, gridOf, stepsOf, typed } from '../support/boards.js';
import { newChannel } from '../support/person.js';
import { MINUTE, refusal, startWorld } from '../support/world.js';

const MAZES = ['maze', 'deitel', 'island', 'no-exit'];
const CONTROLS = { Back: 'back', Step: 'step', 'Next junction': 'junction' };
const ENDINGS = {
  playing: /Open:|Last move|illegal/,
  won: 'You won',
  lost: 'you lost',
  replaced: 'replaced',
};

const end = (game, status) => (game.status === 'playing' ? { ...game, status } : game);
const move = (game, way) => play(game, movesOfPress(game, way));
const isRetired = ({ content }) => content.includes('This game goes on');

/** Acts at random on the bot, and does the same to the pure rules. */
class Model {
  sessions = new Map();
  boards = [];
  compared = 0;

  constructor(world, seed) {
    this.world = world;
    this.below = seededRandom(seed);
    this.channels = [newChannel(), newChannel(), newChannel()];
    this.people = [world.starter, world.other, world.moderator];
  }

  pick(items) {
    return items[this.below(items.length)];
  }

  mayEnd(person, entry) {
    const isIdle = this.world.now - entry.activeAt >= 10 * MINUTE;
    return (
      entry.game.status !== 'playing' ||
      [entry.owner, this.world.moderator.id].includes(person.id) ||
      isIdle
    );
  }

  async expectGame(message, { game }) {
    const scene = gameScene(game, { isFogged: game.status !== 'won' });
    const expected = [drawText(scene), game.steps, true];
    const shown = () =>
      isRetired(message) || [
        gridOf(message).join('\n'),
        stepsOf(message),
        message.content.match(ENDINGS[game.status]) !== null,
      ];
    await expect.poll(shown).toEqual(expected);
    this.compared++;
  }

  async startGame() {
    const channel = this.pick(this.channels);
    const person = this.pick(this.people).in(channel);
    const current = this.sessions.get(channel);
    const isRepost = current?.game.status === 'playing' && this.below(2) === 0;
    const options = isRepost ? {} : { name: this.pick(MAZES), fog: this.below(3) === 0 };
    const message = await person.command('maze', options);
    if (!isRepost && current && !this.mayEnd(person, current))
      return expect(message.isPrivate).toBe(true);

    const entry = isRepost
      ? current
      : {
          game: newGame(bundled(options.name), options),
          owner: person.id,
          activeAt: this.world.now,
        };
    if (current && !isRepost) current.game = end(current.game, 'replaced');
    this.sessions.set(channel, entry);
    entry.live = message;
    this.boards.push({ message, entry, buttons: { ...message } });
    await this.expectGame(message, entry);
    // This waits its turn behind the opening, so the next act meets all its effects.
    await person.command('solve', { private: true, name: 'lure', speed: 'paused' });
  }

  async playGame() {
    const { message, entry, buttons } = this.pick(this.boards.slice(-5));
    const person = this.pick(this.people).in(message.channel);
    const press = (face) =>
      this.world.discord.press(person.actor, message, buttonId(buttons, face));
    const apply = ({ game, hasMoved }) => {
      if (hasMoved) entry.activeAt = this.world.now;
      entry.game = game;
    };
    // On an older board, the first arrow only makes it the live one.
    if (entry.live !== message) await press('right').answered;
    entry.live = message;
    const ways = Array.from({ length: 1 + this.below(5) }, () => this.pick(DIRECTIONS));
    const act = this.below(12);

    if (act === 0) {
      await press('Quit').answered;
      if (this.mayEnd(person, entry)) entry.game = end(entry.game, 'lost');
    } else if (act === 1) {
      await this.world.discord.press(
        person.actor,
        message,
        buttonId(buttons, 'up').replace('up', 'stride'),
      ).answered;
      entry.game = { ...entry.game, stride: entry.game.stride === 'step' ? 'dash' : 'step' };
    } else if (act === 2 && entry.game.status === 'playing') {
      const opener = press('Type');
      await opener.answered;
      await this.world.discord.submit(opener, [typed(ways)]).answered;
      apply(play(entry.game, ways));
    } else {
      this.#upsetCallbacks();
      for (const way of ways) {
        press(way);
        apply(move(entry.game, way));
      }
      await expect.poll(() => this.callbacks.size).toBe(ways.length);
      this.world.discord.network.trouble = () => undefined;
    }
    const probe = this.pick(DIRECTIONS);
    await press(probe).answered;
    apply(move(entry.game, probe));
    await this.expectGame(message, entry);
  }

  async steerRun() {
    const person = this.world.person({ channel: newChannel() });
    const [name, algorithm] = [this.pick(MAZES), this.pick(['right-hand', 'tremaux', 'astar'])];
    const message = await person.command('solve', { name, algorithm, speed: 'paused' });
    let run = newRun(bundled(name), algorithm, walkOf(bundled(name), algorithm), 'paused');
    for (let presses = 0; presses < 5 && run.status === 'paused'; presses++) {
      const face = this.pick(Object.keys(CONTROLS));
      await person.press(message, face);
      run = control(run, CONTROLS[face]);
      await expect
        .poll(() => gridOf(message).join('\n'))
        .toBe(drawText(runScene(run.maze, run.walk, run.step)));
    }
  }

  #upsetCallbacks() {
    const troubles = [
      {},
      { delayInMs: 20 },
      { delayOutMs: 30 },
      { loseReply: true },
      refusal(500),
      refusal(404, 10062),
    ];
    const trouble = this.pick(troubles);
    this.callbacks = new Set();
    this.world.discord.network.trouble = ({ kind, path }) => {
      const isFirstTry = kind === 'callback' && !this.callbacks.has(path[1]);
      if (isFirstTry) this.callbacks.add(path[1]);
      return isFirstTry ? trouble : undefined;
    };
  }
}

test('random commands, presses, delays, faults and restarts agree with the pure rules', async () => {
  const world = await startWorld();
  const model = new Model(world, 'model');
  await model.startGame();
  for (let turn = 0; turn < 150; turn++) {
    world.now += model.pick([10_000, 10_000, 10_000, 4 * MINUTE]);
    const act = model.below(40);
    if (act === 0) await world.startBot();
    else if (act < 3) await model.steerRun();
    else if (act < 9) await model.startGame();
    else await model.playGame();
  }
  expect(model.compared).toBeGreaterThan(100);
  for (const { message } of model.boards) {
    const steps = world
      .versionsOf(message)
      .filter((each) => !isRetired(each))
      .map(stepsOf);
    expect(steps).toEqual(steps.toSorted((a, b) => a - b));
  }
});

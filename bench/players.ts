import { setTimeout as sleep } from 'node:timers/promises';
import type { Options } from '../sandbox/discord/loopback.js';
import type { Actor, Message } from '../sandbox/discord/world.js';
import { median, timed } from './figures.js';
import { buttonOf, newActor, type Rig } from './rig.js';

/** Someone in a channel of their own who steps right and left, so that every press is saved. */
export class Player {
  #presses = 0;

  constructor(
    private readonly rig: Rig,
    readonly actor: Actor,
    private readonly board: Message,
  ) {}

  static async join(rig: Rig, options: Options = { size: 'medium' }): Promise<Player> {
    const actor = newActor();
    const player = new Player(rig, actor, await rig.command(actor, 'maze', options));
    await player.slowDown();
    return player;
  }

  static async crowd(rig: Rig, size: number, options?: Options): Promise<Player[]> {
    const players: Player[] = [];
    while (players.length < size) players.push(await Player.join(rig, options));
    return players;
  }

  async slowDown(): Promise<void> {
    if (buttonOf(this.board, 'Stride: dash')) await this.#press('Stride: dash');
  }

  /** Presses without pause for as long as the work takes. */
  async beside<T>(
    work: () => Promise<T>,
  ): Promise<{ result: T; ms: number; longestPress: number }> {
    const started = performance.now();
    let isDone = false;
    const working = work().finally(() => {
      isDone = true;
    });
    let longestPress = 0;
    while (!isDone) {
      longestPress = Math.max(longestPress, await this.step());
      await sleep(5);
    }
    return { result: await working, ms: performance.now() - started, longestPress };
  }

  get presses(): number {
    return this.#presses;
  }

  /** Gives the milliseconds from the press leaving the gateway to its board reaching Discord. */
  step(): Promise<number> {
    return timed(() => this.#press(this.#presses++ % 2 ? '⬅️' : '➡️'));
  }

  async #press(face: string): Promise<void> {
    const { discord } = this.rig;
    const press = this.rig.press(this.actor, this.board, face);
    const answer = await press.answered;
    discord.interactions.delete(press.token);
    if (answer?.type !== 7 || this.board.content.includes('illegal'))
      throw new Error('A press failed.');
  }
}

/** Everyone presses again as soon as their board is drawn. */
export async function pressesASecond(players: readonly Player[], ms = 2000): Promise<number> {
  const started = performance.now();
  let presses = 0;
  const pressOn = async (player: Player) => {
    for (; performance.now() - started < ms; presses++) await player.step();
  };
  await Promise.all(players.map(pressOn));
  return (1000 * presses) / (performance.now() - started);
}

/** One press at a time, by each in turn. */
export async function medianPressMs(players: readonly Player[], passes: number): Promise<number> {
  const times: number[] = [];
  for (let pass = 0; pass < passes; pass++)
    for (const player of players) times.push(await player.step());
  return median(times);
}

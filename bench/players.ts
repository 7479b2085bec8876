import type { Options } from '../sandbox/discord/loopback.js';
import type { Actor, Message } from '../sandbox/discord/world.js';
import { median, timed } from './figures.js';
import { newActor, type Rig } from './rig.js';

/** Someone in a channel of their own who steps right and left, so that every press is saved. */
export class Player {
  #presses = 0;

  private constructor(
    private readonly rig: Rig,
    private readonly actor: Actor,
    private readonly board: Message,
  ) {}

  static async join(rig: Rig, options: Options = { size: 'medium' }): Promise<Player> {
    const actor = newActor();
    const player = new Player(rig, actor, await rig.command(actor, 'maze', options));
    if (player.#button('Stride: dash')) await player.#press('Stride: dash');
    return player;
  }

  static async crowd(rig: Rig, size: number, options?: Options): Promise<Player[]> {
    const players: Player[] = [];
    while (players.length < size) players.push(await Player.join(rig, options));
    return players;
  }

  /** Gives the milliseconds from the press leaving the gateway to its board reaching Discord. */
  step(): Promise<number> {
    return timed(() => this.#press(this.#presses++ % 2 ? '⬅️' : '➡️'));
  }

  async #press(face: string): Promise<void> {
    const { discord } = this.rig;
    const press = discord.press(this.actor, this.board, this.#button(face)?.custom_id ?? '');
    const answer = await press.answered;
    discord.interactions.delete(press.token);
    if (answer?.type !== 7 || this.board.content.includes('illegal'))
      throw new Error('A press failed.');
  }

  #button(face: string) {
    const buttons = this.board.components.flatMap((row) => row.components);
    return buttons.find(({ emoji, label }) => (emoji?.name ?? label) === face);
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

import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { BotProcess } from '../sandbox/bot-process.js';
import type { Interaction } from '../sandbox/discord/interaction.js';
import { LoopbackDiscord, type Options } from '../sandbox/discord/loopback.js';
import { type Actor, type Message, snowflake } from '../sandbox/discord/world.js';
import { Database } from '../src/storage/database.js';
import type { Sql } from '../src/storage/tables.js';

const FLOOR = fileURLToPath(new URL('./floor.js', import.meta.url));
export const GUILD_ID = '100000000000000000';

export function newActor(): Actor {
  return {
    user: { id: snowflake(), name: 'member' },
    channel: { id: snowflake(), guildId: GUILD_ID },
  };
}

export function buttonOf({ components }: Message, face: string) {
  for (const row of components) {
    const button = row.components.find(
      (each) => 'style' in each && (each.emoji?.name ?? each.label) === face,
    );
    if (button) return button;
  }
  return undefined;
}

/** A loopback Discord in this process, and a bot in another. */
export class Rig {
  static readonly #open = new Set<Rig>();
  readonly #folder = mkdtempSync(join(tmpdir(), 'maze-rat-bench-'));
  #bot?: BotProcess;

  static async bot(settings: Record<string, string> = {}): Promise<Rig> {
    return new Rig(await LoopbackDiscord.start(), { settings }).restart();
  }

  static async floor(): Promise<Rig> {
    return new Rig(await LoopbackDiscord.start(), { command: [process.execPath, FLOOR] }).restart();
  }

  static async closeAll(): Promise<void> {
    for (const rig of Rig.#open) {
      await rig.#bot?.kill();
      await rig.discord.close();
      rmSync(rig.#folder, { recursive: true });
    }
    Rig.#open.clear();
  }

  private constructor(
    readonly discord: LoopbackDiscord,
    private readonly launch: { settings?: Record<string, string>; command?: [string, string] },
  ) {
    Rig.#open.add(this);
  }

  get residentMb(): number {
    return Number(execFileSync('ps', ['-o', 'rss=', '-p', String(this.#bot?.child.pid)])) / 1024;
  }

  /** What the bot's own processes hold, apart from the code that they share with it. */
  get childrenMb(): number {
    const pid = this.#bot?.child.pid;
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g) ?? [];
    const statuses = children.map((child) => readFileSync(`/proc/${child}/status`, 'utf8'));
    return statuses.reduce(
      (mb, status) => mb + Number(/RssAnon:\s*(\d+)/.exec(status)?.[1] ?? 0) / 1024,
      0,
    );
  }

  /** The most that has been resident at any moment. */
  get peakMb(): number {
    const status = readFileSync(`/proc/${this.#bot?.child.pid}/status`, 'utf8');
    return Number(/VmHWM:\s*(\d+)/.exec(status)?.[1]) / 1024;
  }

  /** All its threads', from Linux's count of hundredths of a second. */
  get cpuMs(): number {
    const fields =
      readFileSync(`/proc/${this.#bot?.child.pid}/stat`, 'utf8').split(') ')[1]?.split(' ') ?? [];
    return 10 * (Number(fields[11]) + Number(fields[12]));
  }

  /** Presses the button with that label or emoji. */
  press(actor: Actor, board: Message, face: string): Interaction {
    return this.discord.press(actor, board, buttonOf(board, face)?.custom_id ?? '');
  }

  async restart(): Promise<this> {
    await this.#bot?.kill();
    this.#bot = await new BotProcess(this.discord, {
      folder: this.#folder,
      ...this.launch,
    }).ready();
    return this;
  }

  /** Writes straight to the bot's database. */
  async seed(work: (sql: Sql) => Promise<unknown>): Promise<void> {
    const url = this.launch.settings?.DATABASE_URL;
    const path = join(this.#folder, 'data/maze-rat.db');
    const database = new Database(
      url ? { kind: 'postgres', url } : { kind: 'sqlite', path },
      'leisurely',
    );
    await database.transaction(work).finally(() => database.close());
  }

  /** Gives the answer, once it is filled in. */
  async command(actor: Actor, name: string, options?: Options): Promise<Message> {
    const interaction = this.discord.command(actor, name, options);
    await interaction.answered;
    const { original } = interaction;
    if (!original || original.isPrivate) throw new Error(`/${name} failed: ${original?.content}`);
    while (original.loading) await sleep(5);
    return original;
  }
}

import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { packageRoot } from '../src/package-root.js';
import type { LoopbackDiscord } from './discord/loopback.js';

export const EXECUTABLE = join(packageRoot, 'dist/bin/maze-rat.js');

interface Launch {
  /** The working folder, where `.env` and the default database are. */
  readonly folder: string;
  readonly settings?: Record<string, string | undefined>;
  readonly command?: readonly [string, ...string[]];
}

/** A bot in a process of its own, pointed at a loopback Discord. */
export class BotProcess {
  /** Both streams, as they came. */
  output = '';
  /** Null if a signal ended it. */
  readonly exitCode: Promise<number | null>;
  readonly child: ChildProcess;

  constructor(discord: LoopbackDiscord, { folder, settings, command }: Launch) {
    const [program, ...args] = command ?? [process.execPath, EXECUTABLE, 'start'];
    const env = {
      DISCORD_TOKEN: discord.application.token,
      DISCORD_API_URL: discord.apiUrl,
      ...settings,
    };
    this.child = spawn(program, args, { cwd: folder, env: { PATH: process.env.PATH, ...env } });
    this.exitCode = once(this.child, 'close').then(([code]) => code);
    for (const stream of [this.child.stdout, this.child.stderr]) {
      stream?.on('data', (chunk) => {
        this.output += chunk;
      });
    }
  }

  ready(): Promise<this> {
    return new Promise((resolve, reject) => {
      const look = () => {
        if (!this.output.includes('is ready')) return;
        this.child.stdout?.off('data', look);
        resolve(this);
      };
      this.child.stdout?.on('data', look);
      this.exitCode.then(() => reject(new Error(`The bot exited:\n${this.output}`)));
    });
  }

  kill(signal: NodeJS.Signals = 'SIGKILL'): Promise<number | null> {
    this.child.kill(signal);
    return this.exitCode;
  }
}

import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { freePort } from './free-port.js';

const DEBIAN_VERSIONS = '/usr/lib/postgresql';
/** PostgreSQL refuses to run as root, so root runs it as `nobody`. */
const ACCOUNT = process.getuid?.() === 0 ? { uid: 65_534, gid: 65_534 } : undefined;

/** A PostgreSQL server on 127.0.0.1, made from the installed binaries and gone without trace. */
export class ThrowawayPostgres {
  readonly #binaries = findBinaries();
  readonly #folder = mkdtempSync(join(tmpdir(), 'maze-rat-postgres-'));
  #server?: ChildProcess;

  static async create(): Promise<ThrowawayPostgres> {
    const server = new ThrowawayPostgres(await freePort());
    await server.start();
    return server;
  }

  private constructor(private readonly port: number) {
    if (ACCOUNT) chownSync(this.#folder, ACCOUNT.uid, ACCOUNT.gid);
    const flags = [
      '-D',
      '.',
      '--username=rat',
      '--auth=trust',
      '--no-sync',
      '--no-locale',
      '-E',
      'UTF8',
    ];
    execFileSync(join(this.#binaries, 'initdb'), flags, { ...ACCOUNT, cwd: this.#folder });
  }

  /** The server ignores the password, which is there for tests to look for in logs. */
  get url(): string {
    return `postgres://rat:secret-password@127.0.0.1:${this.port}/postgres`;
  }

  async start(): Promise<void> {
    const flags = ['-D', '.', '-h', '127.0.0.1', '-p', String(this.port), '-k', ''];
    const options = { ...ACCOUNT, cwd: this.#folder, stdio: 'ignore' as const };
    const server = spawn(join(this.#binaries, 'postgres'), flags, options);
    this.#server = server;
    while (!(await execute(this.url, 'select 1').then(Boolean, () => false))) {
      if (server.exitCode !== null) throw new Error('PostgreSQL did not start.');
      await sleep(50);
    }
  }

  /** As in a crash: with no checkpoint, and no goodbye to its clients. */
  async stop(): Promise<void> {
    if (this.#server?.kill('SIGQUIT')) await once(this.#server, 'exit');
  }

  async destroy(): Promise<void> {
    await this.stop();
    await rm(this.#folder, { recursive: true });
  }
}

/** Makes an empty database on a server, and gives its URL. */
export async function createDatabase(serverUrl: string): Promise<string> {
  const name = `rat_${randomBytes(6).toString('hex')}`;
  await execute(serverUrl, `create database ${name}`);
  return new URL(`/${name}`, serverUrl).href;
}

async function execute(url: string, statement: string) {
  const client = new pg.Client(url);
  await client.connect();
  return client.query(statement).finally(() => client.end());
}

function findBinaries(): string {
  const versions = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS) : [];
  const folders = [
    ...(process.env.PATH ?? '').split(delimiter),
    ...versions.map((version) => join(DEBIAN_VERSIONS, version, 'bin')),
  ];
  const found = folders.find((folder) => existsSync(join(folder, 'initdb')));
  if (!found) throw new Error('Install PostgreSQL, or put the folder that holds initdb on PATH.');
  return found;
}

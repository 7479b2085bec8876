import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { vi } from 'vitest';
import { EXECUTABLE } from '../../sandbox/bot-process.js';
import { runCli } from '../../src/cli/program.js';
import { scratchFolder } from './scratch.js';

/** Runs the built `maze-rat`, outside the checkout and with no settings. */
export async function spawnMazeRat(
  args,
  { input = '', folder = scratchFolder(), nodeFlags = [] } = {},
) {
  const child = spawn(process.execPath, [...nodeFlags, EXECUTABLE, ...args], {
    cwd: folder,
    env: {},
  });
  child.stdin.on('error', () => {}).end(input);
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { stdout, stderr, status };
}

const EXITED = new Error('The program called process.exit.');

/** The same in this process, for whatever does not need one of its own: that costs a second. */
export async function mazeRat(args, { input = '', folder = scratchFolder() } = {}) {
  const printed = { stdout: '', stderr: '' };
  const printTo = (stream, ending) => (words) => {
    printed[stream] += `${words ?? ''}${ending}`;
    return true;
  };
  const spies = [
    vi.spyOn(process, 'stdin', 'get').mockReturnValue(Readable.from([input])),
    vi.spyOn(process.stdout, 'on').mockReturnThis(),
    vi.spyOn(process.stdout, 'write').mockImplementation(printTo('stdout', '')),
    vi.spyOn(process.stderr, 'write').mockImplementation(printTo('stderr', '')),
    vi.spyOn(console, 'log').mockImplementation(printTo('stdout', '\n')),
    vi.spyOn(console, 'error').mockImplementation(printTo('stderr', '\n')),
    vi.spyOn(process, 'exit').mockImplementation((status) => {
      process.exitCode = status;
      throw EXITED;
    }),
  ];
  const [home, argv] = [process.cwd(), process.argv];
  process.chdir(folder);
  process.argv = [process.execPath, EXECUTABLE, ...args];
  try {
    await runCli(async () => []).catch((error) => error === EXITED || Promise.reject(error));
    return { ...printed, status: process.exitCode ?? 0 };
  } finally {
    for (const spy of spies) spy.mockRestore();
    process.chdir(home);
    Object.assign(process, { argv, exitCode: undefined });
  }
}

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { EXECUTABLE } from '../../sandbox/bot-process.js';
import { scratchFolder } from './scratch.js';

/** Runs the built `maze-rat`, outside the checkout and with no settings. */
export async function mazeRat(args, { input = '', folder = scratchFolder(), nodeFlags = [] } = {}) {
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

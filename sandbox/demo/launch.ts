import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { packageRoot } from '../../src/package-root.js';

/** Starts the built demo in a process of its own, on a free port. */
export async function launchDemo(frameMs: number): Promise<{ url: string; stop(): Promise<void> }> {
  const demo = spawn(process.execPath, [join(packageRoot, 'dist/sandbox/demo/main.js')], {
    env: { ...process.env, PORT: '0', FRAME_MS: String(frameMs) },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(demo, 'exit');
  const url = await new Promise<string>((resolve, reject) => {
    createInterface(demo.stdout).on('line', (line) => {
      const [address] = line.match(/http:\/\/127\.0\.0\.1:\d+/) ?? [];
      if (address) resolve(address);
    });
    exited.then(() => reject(new Error('The demo ended before it gave its address.')), reject);
  });
  return {
    url,
    async stop() {
      demo.kill();
      await exited;
    },
  };
}

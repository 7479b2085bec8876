import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { freePort } from '../../sandbox/free-port.js';
import { packageRoot } from '../../src/package-root.js';
import { worldWithoutBot } from '../support/world.js';

const entryPoint = (name) => ['sh', join(packageRoot, 'deploy/docker-entrypoint.sh'), name];

async function withCrashingNode(name, settings) {
  const world = await worldWithoutBot(settings);
  const script = '#!/bin/sh\necho "port $HEALTH_PORT"; exit 3';
  writeFileSync(join(world.folder, 'node'), script, { mode: 0o755 });
  return world.spawn({ PATH: `${world.folder}:${process.env.PATH}` }, entryPoint(name));
}

describe.skipIf(process.platform === 'win32')("the image's entry point", () => {
  test('passes a signal on, and exits once the bot has', { tags: 'slow' }, async () => {
    const world = await worldWithoutBot({ HEALTH_PORT: String(await freePort()) });
    const container = await world.spawn({}, entryPoint('start')).ready();
    expect(await container.kill('SIGTERM')).toBe(0);
    expect(container.output).not.toContain('Waiting');
    await expect.poll(() => world.discord.gateway.connectedShards).toEqual([]);
  });

  test('waits after a crash, unless it is told to stop', async () => {
    const container = await withCrashingNode('start');
    await expect.poll(() => container.output).toContain('Waiting 180 seconds');
    expect(await container.kill('SIGTERM')).toBe(3);
  });

  test('then exits as the bot did, and an empty HEALTH_PORT means 8080', async () => {
    const container = await withCrashingNode('start', {
      RESTART_WAIT_SECONDS: '0',
      HEALTH_PORT: '',
    });
    expect([await container.exitCode, container.output]).toEqual([
      3,
      expect.stringContaining('port 8080'),
    ]);
  });

  test('does not wait after another subcommand', async () => {
    expect(await (await withCrashingNode('doctor')).exitCode).toBe(3);
  });
});

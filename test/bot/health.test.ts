import { expect, test } from 'vitest';
import { freePort } from '../../sandbox/free-port.js';
import { refusal, sees, startWorld } from '../support/world.js';

async function setUp() {
  const port = await freePort();
  const world = await startWorld({ HEALTH_PORT: String(port) });
  return { world, get: (path) => fetch(`http://127.0.0.1:${port}${path}`) };
}

test('/healthz is 200 only while the gateway is up', async () => {
  const { world, get } = await setUp();
  const status = async () => (await get('/healthz')).status;
  expect([await status(), (await get('/')).status]).toEqual([200, 404]);
  world.discord.gateway.accepting = false;
  world.discord.gateway.drop();
  await expect.poll(status).toBe(503);
  world.discord.gateway.accepting = true;
  await expect.poll(status).toBe(200);
});

test('/metrics counts presses, games, runs and errors by code', async () => {
  const { world, get } = await setUp();
  const board = await world.starter.command('maze', { name: 'maze' });
  await world.starter.command('maze');
  await world.starter.press(board, 'right', 'up');
  await sees(await world.starter.command('solve', { name: 'island' }), 'circling');
  world.trouble('callback', refusal(404, 10062));
  world.starter.tap(board, 'right');

  await expect
    .poll(async () => (await (await get('/metrics')).text()).split('\n'))
    .toEqual(
      expect.arrayContaining([
        'maze_rat_presses_total 3',
        'maze_rat_press_duration_seconds_count 3',
        'maze_rat_games_total 1',
        'maze_rat_runs_total 1',
        'maze_rat_runs_running 0',
        'maze_rat_discord_errors_total{code="10062"} 1',
      ]),
    );
});

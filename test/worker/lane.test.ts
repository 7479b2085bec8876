import { expect, onTestFinished, test } from 'vitest';
import { Lane } from '../../src/worker/lane.js';
import { inProcess } from '../../src/worker/runners.js';
import { Overloaded } from '../../src/worker/turns.js';

const JOBS = `
  export const echo = (input) => input;
  export const fail = () => { throw new Error('no'); };
  export const pid = () => process.pid;
  export const exit = () => process.exit(0);
  export const hang = () => new Promise(() => setInterval(() => {}, 1000));`;

function newLane(limits = {}) {
  const lane = new Lane(`data:text/javascript,${encodeURIComponent(JOBS)}`, limits);
  onTestFinished(() => lane.close());
  return lane;
}

const upTo = (count) => [...Array(count).keys()];

test('a crowd of quick jobs is served whole', async () => {
  const lane = newLane();
  const jobs = upTo(200).map((each) => lane.run('echo', each, each % 2 ? `${each}` : undefined));
  expect(await Promise.all(jobs)).toEqual(upTo(200));
});

test('people take turns, and one who asks for too much is the only one refused', async () => {
  const lane = newLane();
  const order = [];
  const ask = (person) => lane.run('echo', person, person).then((each) => order.push(each));
  const outcomes = await Promise.allSettled([...`${'a'.repeat(12)}bc`].map(ask));
  expect(order.join('')).toBe(`abc${'a'.repeat(10)}`);
  expect(outcomes[11].reason).toBeInstanceOf(Overloaded);
});

test('a job that waits too long is refused, and one that runs too long is stopped', async () => {
  const lane = newLane({ waitMs: 10, jobMs: 50 });
  const [hung, behind] = await Promise.allSettled([lane.run('hang'), lane.run('echo', 1)]);
  expect(hung.reason.message).toBe('The job hang took over 50 ms.');
  expect(behind.reason).toBeInstanceOf(Overloaded);
});

test('a process is let go when it is idle', async () => {
  const pid = await newLane({ runs: inProcess, idleMs: 1 }).run('pid');
  await expect
    .poll(() =>
      Promise.resolve()
        .then(() => process.kill(pid, 0))
        .catch(() => false),
    )
    .toBe(false);
});

test.each([undefined, inProcess])(
  'a job that throws, or whose runner exits, fails alone',
  async (runs) => {
    const lane = newLane({ runs });
    const outcomes = await Promise.allSettled(
      ['fail', 'exit', 'echo'].map((job) => lane.run(job, 1)),
    );
    expect(outcomes.map(({ reason, value }) => reason?.message ?? value)).toEqual([
      'no',
      'A thread exited with code 0.',
      1,
    ]);
  },
);

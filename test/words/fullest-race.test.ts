import { expect, test } from 'vitest';
import { raceView } from '../../src/discord/races/race-view.js';
import { stopwatch } from '../../src/discord/races/race-words.js';
import { plainName } from '../../src/discord/views/plain-name.js';
import { variedCourses } from '../../src/domain/races/cup.js';
import { newRacer, RAT_SEAT } from '../../src/domain/races/field.js';
import { generate, parseCode } from '../../src/engine/codes/code.js';
import { newGame } from '../../src/engine/game/game.js';
import { describeReading, readMaze } from '../../src/reading/index.js';
import { LANGUAGES, sayIn } from '../../src/words/languages.js';
import { LANE } from '../support/races.js';

const START = 1_800_000_000_000;
const name = `small-${'a'.repeat(32)}`;
const maze = generate(parseCode(name));
const race = {
  maze,
  name,
  recipe: 'small',
  id: '0'.repeat(16),
  ownerId: '1',
  rat: 'lazy',
  perfectPresses: 9,
  howRead: describeReading(readMaze(LANE)),
  closesAt: START + 600_000,
};

const racersWho = (status) => [
  { ...newRacer(RAT_SEAT, null), points: 100 },
  ...Array.from({ length: 25 }, (_, seat) => ({
    ...newRacer(seat, `${seat}`),
    presence: seat % 2 ? 'in' : 'resting',
    points: 100 - (status === 'won' ? seat : 0),
    finish: status === 'won' ? { timeMs: 599_000, steps: 1888, pressId: '1' } : null,
    game: { ...newGame(maze), status, steps: 1888, turns: 1 },
  })),
];

const ROUNDS = [null, ...[9, 10].map((number) => ({ number, courses: variedCourses(10) }))];
const TIMES = [
  [null, START],
  [START, START - 1],
  [START, START + 599_500],
  [START, START + 600_000],
];

test.for(LANGUAGES)('in %s, 25 of the longest names fit in every race and cup', (language) => {
  const voice = { say: sayIn(language), nameOf: () => plainName('_'.repeat(18)) };
  for (const racers of ['playing', 'won', 'lost'].map(racersWho)) {
    for (const round of ROUNDS) {
      const tally = round ? [] : racers.map((racer) => ({ ...racer, wins: 10 }));
      for (const [startsAt, now] of TIMES) {
        for (const fog of [true, false]) {
          const field = { race: { ...race, round, startsAt, fog }, racers, tally };
          const { content } = raceView(field, now, voice);
          expect(content.length, content).toBeLessThanOrEqual(2000);
          expect(content.split(voice.nameOf()).length).toBeGreaterThan(25);
        }
      }
    }
  }
});

test("a time has its language's decimal sign", () => {
  for (const language of LANGUAGES) {
    expect(stopwatch(67_399, sayIn(language))).toBe(`1:0${(7.3).toLocaleString(language)}`);
  }
});

import { describe, expect, it } from 'vitest';
import { generate, parseCode } from '../../src/engine/codes/code.js';
import { newGame, play } from '../../src/engine/game/game.js';
import { bestLine } from '../../src/engine/search.js';
import { Canvas } from '../../src/looks/picture/canvas.js';
import { drawLetters, widthOfText } from '../../src/looks/picture/font.js';
import { INK } from '../../src/looks/picture/palette.js';
import { coatOf } from '../../src/looks/races/coats.js';
import { drawPodium } from '../../src/looks/races/podium-png.js';
import { drawReplay } from '../../src/looks/races/replay-gif.js';
import { TAG_LETTERING } from '../../src/looks/races/tags.js';
import { perfectTimeline, stateAt, timelineOf } from '../../src/looks/races/timeline.js';
import { english } from '../../src/words/languages.js';
import { drawn } from '../support/mazes.js';
import { contains, decodeGif, decodePng, lettering } from './pixels.js';

const fork = drawn('#######', 'S.....E', '#.###.#', '#.#...#', '#######');

const secondsOf = (frames) => frames.reduce((sum, { delay }) => sum + delay, 0) / 100;

function racerOf(maze, msAMove, tag?) {
  const game = bestLine(maze).reduce(
    (so, move, index) => play(so, [move], (index + 1) * msAMove).game,
    newGame(maze),
  );
  return { history: game.history, tag };
}

const replayOf = (maze, shown, endedAt = 600_000) =>
  drawReplay({ maze, shown, endedAt, racers: 7, finishers: 6 }, english);

function tagOf(text, ink) {
  const { scale } = TAG_LETTERING;
  const canvas = new Canvas(scale * (widthOfText(text) - 1), 7 * scale, ink);
  drawLetters(canvas, text, { x: 0, y: 0 }, TAG_LETTERING);
  return canvas;
}

describe('a replay', () => {
  it('has each press at its time, with what was taken back', () => {
    const at = (seconds) => (seconds * 1000).toString(36);
    const log = `${at(1)}:rr ${at(2)}:r ${at(3)}:< ${at(4)}:< ${at(5)}:r ${at(6)}:! `;
    const timeline = timelineOf(fork, { from: { player: fork.start }, log });
    const times = [0, 900, 1000, 2000, 3000, 4000, 5000, 6000];
    const gone = times.map((time) => stateAt(timeline, time).player - fork.start);
    expect(gone).toEqual([0, 1, 2, 3, 2, 0, 1, 0]);
  });

  it('has the rat walk evenly, and arrive on time', () => {
    const timeline = perfectTimeline(fork, 6000);
    const gone = [999, 3000, 5999, 6000].map((time) => stateAt(timeline, time).player - fork.start);
    expect(gone).toEqual([0, 3, 5, 6]);
  });

  it('shows the quicker racer ahead, and squeezes minutes into 15 seconds', () => {
    const picture = replayOf(fork, [racerOf(fork, 20_000), racerOf(fork, 40_000)]);
    const { frames, shownAfter } = decodeGif(picture);
    const halfway = shownAfter(Math.floor(frames.length / 2));
    const [quick, slow] = [0, 1].map((index) =>
      Math.max(...halfway.rows().map((row) => row.lastIndexOf(coatOf({}, index)))),
    );
    expect(slow).toBeGreaterThan(0);
    expect(quick).toBeGreaterThan(slow + 48);
    expect(secondsOf(frames)).toBe(15);
    expect(picture.alt).toContain('Finished: 6 of 7.');
  });

  it.each([
    ['a lane', drawn('S...E')],
    ['a medium maze', generate(parseCode('medium-brie'))],
  ])('shows all five numbers in %s, though the rats share a tile', (_, maze) => {
    const tags = ['1', '2', '3', '4', '5'];
    const racers = tags.map((tag) => racerOf(maze, 5, tag));
    const { frames, shownAfter } = decodeGif(replayOf(maze, racers));
    for (const frame of [shownAfter(1), shownAfter(frames.length)]) {
      expect(tags.filter((tag, index) => contains(frame, tagOf(tag, coatOf({}, index))))).toEqual(
        tags,
      );
    }
  });

  it('runs on until the rat finishes, or the race ends', () => {
    const shown = [racerOf(fork, 100), { isRat: true, timeMs: 3000 }];
    const lengthOf = (endedAt) => secondsOf(decodeGif(replayOf(fork, shown, endedAt)).frames);
    expect(lengthOf(60_000) - lengthOf(2000)).toBeCloseTo(1, 1);
  });

  it('is a still picture when nobody moved', () => {
    const cat = generate(parseCode('cat-easy-brie'));
    expect(decodeGif(replayOf(cat, [{ history: newGame(cat).history }])).frames).toHaveLength(1);
  });
});

it('a podium names whom its font can spell, and its description names everyone', () => {
  const picture = drawPodium(
    [
      { name: 'Zoë', place: 1, points: 28 },
      { name: 'さくら', place: 2, points: 20 },
      { name: 'The rat', place: 2, points: 20, isRat: true },
    ],
    english,
  );
  const canvas = decodePng(picture);
  expect(contains(canvas, lettering('zoe', 4, coatOf({}, 0)))).toBe(true);
  expect(contains(canvas, lettering('the rat', 4, INK.white))).toBe(true);
  expect(contains(canvas, lettering('さ', 4, coatOf({}, 1)))).toBe(false);
  expect(picture.alt).toMatch(
    /Zoë in place 1 with 28 points.*さくら in place 2.*The rat in place 2/,
  );
});

import { resolve } from 'node:path';
import { parOf } from '../engine/par.js';
import { quote } from '../engine/quote.js';
import type { SolverName } from '../engine/solvers/index.js';
import { walkOf } from '../engine/solvers/walks.js';
import type { Exercise } from '../marking/answer.js';
import {
  hasPassed,
  isCsvOfMarks,
  makeCsv,
  makeTable,
  type Script,
} from '../marking/class-table.js';
import { judge, type Verdict } from '../marking/judge.js';
import { readAnswer } from '../marking/read-answer.js';
import { describeVerdict } from '../marking/report.js';
import { Refusal } from '../refusal.js';
import { english } from '../words/languages.js';
import { filesUnder, isFolder, readAnswerFile } from './answer-files.js';
import { pairOf, printJson } from './json.js';
import { type MazeFlags, readMazeArgument } from './maze-argument.js';
import { print, savePicture } from './output.js';

interface MarkFlags extends MazeFlags {
  readonly as?: SolverName;
  readonly json?: boolean;
  readonly csv?: string;
}

export async function mark(
  file: string,
  answers: readonly string[],
  flags: MarkFlags,
): Promise<Refusal | undefined> {
  const refusal = await markAll(file, answers, flags);
  if (refusal && flags.json) await printJson(factsOfRefusal(refusal));
  return refusal;
}

async function markAll(file: string, answers: readonly string[], flags: MarkFlags) {
  const exercise = await exerciseOf(file, flags);
  if (exercise instanceof Refusal) return exercise;
  const [first = ''] = answers;
  const isClass = answers.length > 1 || (await isFolder(first));
  const files = isClass ? await filesOfClass(answers, file) : [first];
  const scripts: Script[] = [];
  for (const each of files) {
    const text = await readAnswerFile(each);
    // A class's folder may also hold the table of an earlier marking.
    if (isClass && typeof text === 'string' && isCsvOfMarks(text)) continue;
    scripts.push({
      file: each,
      verdict: text instanceof Refusal ? text : markText(text, exercise),
    });
  }
  if (scripts.length === 0) return new Refusal(`${quote(first)} has no files to mark.`);
  const inputs = [file, ...scripts.map((script) => script.file)].map((each) => resolve(each));
  if (flags.csv && inputs.includes(resolve(flags.csv))) {
    return new Refusal(`${quote(flags.csv)} is among the files to mark. Give --csv another name.`);
  }
  if (!scripts.every(hasPassed)) process.exitCode = 1;
  if (flags.csv !== undefined) {
    const unsaved = await savePicture(flags.csv, {
      bytes: Buffer.from(makeCsv(exercise, scripts)),
    });
    if (unsaved) return unsaved;
  }
  const [only] = isClass ? [] : scripts;
  return only ? reportOne(exercise, only, flags) : reportClass(exercise, scripts, flags);
}

async function exerciseOf(file: string, flags: MarkFlags): Promise<Exercise | Refusal> {
  const reading = await readMazeArgument(file, flags);
  const { as: rat } = flags;
  if (reading instanceof Refusal || !rat) return reading;
  if (reading.maze.puzzle) {
    return new Refusal('The rats know only plain mazes. Leave out --as for a puzzle.');
  }
  const walk = walkOf(reading.maze, rat);
  return walk.route
    ? new Refusal(`${rat} is a flood, which walks no route. --as takes a rat, such as right-hand.`)
    : { ...reading, rat, walk };
}

async function filesOfClass(answers: readonly string[], mazeFile: string) {
  const files = (await Promise.all(answers.map(filesUnder))).flat();
  return files.filter((path) => resolve(path) !== resolve(mazeFile));
}

function markText(text: string, exercise: Exercise): Verdict | Refusal {
  const answer = readAnswer(text, exercise);
  return answer instanceof Refusal ? answer : judge(exercise, answer);
}

async function reportOne(exercise: Exercise, { file, verdict }: Script, { json }: MarkFlags) {
  if (verdict instanceof Refusal) {
    return new Refusal(`${file === '-' ? 'stdin' : quote(file)}: ${verdict.sentence}`);
  }
  if (json) await printJson(factsOf(exercise, verdict));
  else await print(`${describeVerdict(exercise, verdict).join('\n')}\n`);
  return undefined;
}

async function reportClass(exercise: Exercise, scripts: readonly Script[], { json }: MarkFlags) {
  const factsOfScript = ({ file, verdict }: Script) =>
    verdict instanceof Refusal
      ? { file, ...factsOfRefusal(verdict) }
      : { file, ...factsOf(exercise, verdict), form: verdict.answer.form };
  if (json) await printJson(scripts.map(factsOfScript));
  else await print(makeTable(exercise, scripts));
  return undefined;
}

function factsOfRefusal({ sentence }: Refusal) {
  return { passed: false, refusal: sentence };
}

function factsOf({ maze, rat }: Exercise, verdict: Verdict) {
  const { answer, passed, outcome, made, tile, difference, mismatch } = verdict;
  return {
    passed,
    won: outcome === 'won',
    outcome,
    length: answer.moves.length,
    made,
    shortest: parOf(maze),
    end: pairOf(maze, tile),
    illegal: outcome === 'illegal' ? { step: made + 1, move: answer.moves[made] } : null,
    as: rat ?? null,
    difference: difference
      ? {
          step: difference.step,
          from: pairOf(maze, difference.from),
          given: difference.given ?? null,
          expected: difference.expected ?? null,
          reason: difference.reason ? english(difference.reason) : null,
        }
      : null,
    ...(answer.readAs && { form: answer.form }),
    ...(passed && answer.caveat && { caveat: answer.caveat }),
    ...(mismatch && { mismatch: { tile: pairOf(maze, mismatch.tile), marked: mismatch.isMarked } }),
  };
}

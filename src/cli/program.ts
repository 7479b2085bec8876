import { Option, Command as Program } from 'commander';
import type { Command } from '../discord/request.js';
import { PUZZLE_KINDS } from '../engine/maze/maze.js';
import { DEFAULT_SOLVER, SOLVER_NAMES } from '../engine/solvers/index.js';
import { packageVersion } from '../package-root.js';
import type { Refusal } from '../refusal.js';
import { tuneHeap } from './tune-heap.js';

const MAZE = 'a path, a bundled name, or a code such as medium-cheese';

/** Each subcommand is loaded only when it is asked for, so none pays for another's packages. */
export async function runCli(loadCommands: () => Promise<readonly Command[]>): Promise<void> {
  const legend = () =>
    new Option('--legend <legend>', 'how to read the file, as in "wall=1 start=2 exit=9,14"');
  const kind = () =>
    new Option(
      '--kind <kind>',
      'read the file as this kind of puzzle; a mix may have any parts',
    ).choices(PUZZLE_KINDS);
  const program = new Program('maze-rat')
    .description('Walk a maze together on Discord, or alone in a terminal.')
    .version(packageVersion);

  program
    .command('start')
    .description('run the bot')
    .action(async () => {
      tuneHeap();
      await report((await import('./start.js')).start(await loadCommands()));
      // A request that Discord never answers must not keep the process alive.
      process.exit();
    });
  program
    .command('doctor')
    .description('check the settings, the database and the app, without logging in')
    .action(async () => report((await import('./doctor.js')).doctor()));
  program
    .command('play')
    .description('walk a maze in the terminal')
    .argument('[file]', MAZE)
    .addOption(legend())
    .addOption(kind())
    .action(async (file, options) => report((await import('./play.js')).play(file, options)));
  program
    .command('solve')
    .description('watch the rat')
    .argument('<file>', MAZE)
    .addOption(
      new Option('--algorithm <name>', `the solver, ${DEFAULT_SOLVER} by default`).choices(
        SOLVER_NAMES,
      ),
    )
    .option('--gif <out.gif>', 'also save the run as an animation')
    .option('--png <out.png>', 'for a picture, also save it with the shortest route drawn on it')
    .option('--json', 'print the outcome, the moves and every step as JSON')
    .addOption(legend())
    .addOption(kind())
    .action(async (file, options) => report((await import('./solve.js')).solve(file, options)));
  program
    .command('compare')
    .description('set all the solvers side by side')
    .argument('<file>', MAZE)
    .option('--png <out.png>', 'also save a picture of how each one ends')
    .option('--json', 'print the table as JSON')
    .addOption(legend())
    .addOption(kind())
    .action(async (file, options) => report((await import('./compare.js')).compare(file, options)));
  program
    .command('mark')
    .description('say whether a route wins, and exit with 0 only if it does')
    .argument('<file>', MAZE)
    .argument(
      '<moves...>',
      "what a program printed: a file, - for stdin, or a class's files or folder",
    )
    .addOption(new Option('--as <rat>', "the route must also be this rat's").choices(SOLVER_NAMES))
    .option('--json', 'print the marking as JSON')
    .option('--csv <out.csv>', 'also save the table for a spreadsheet')
    .addOption(legend())
    .addOption(kind())
    .action(async (file, moves, options) =>
      report((await import('./mark.js')).mark(file, moves, options)),
    );
  program
    .command('generate')
    .description('print a maze as a file, or draw it for paper')
    .argument(
      '<code>',
      'a code such as medium-cheese or wilson-21x15+10-brie; leave off the last word for a new maze. Or a path, or a bundled name',
    )
    .option('--gif <out.gif>', 'also save an animation of it being carved')
    .option('--svg <out.svg>', 'also save a drawing for paper')
    .option('--png <out.png>', 'also save that drawing as pixels')
    .option('--solution', 'add the route to --svg and --png')
    .option('--pdf <out.pdf>', 'save a worksheet with an answer key instead')
    .option('--count <n>', 'how many mazes the worksheet has')
    .addOption(
      new Option('--paper <size>', "the worksheet's pages, a4 by default").choices([
        'a4',
        'letter',
      ]),
    )
    .addOption(legend())
    .addOption(kind())
    .action(async (code, options) =>
      report((await import('./generate.js')).generate(code, options)),
    );
  program
    .command('check')
    .description('say how a maze file is read')
    .argument('<file>', MAZE)
    .addOption(legend())
    .addOption(kind())
    .option('--json', 'print the grid, start, exits and shortest route as JSON')
    .option('--guesses', 'print what the file might mean as JSON, best first, each with its legend')
    .action(async (file, options) => report((await import('./check.js')).check(file, options)));
  program
    .command('copy-db')
    .description('copy everything to an empty database, to move or to back up')
    .argument('<from>', 'a file: or postgres:// URL')
    .argument('<to>', 'a file: or postgres:// URL')
    .action(async (from, to) => report((await import('./copy-db.js')).copyDb(from, to)));

  process.stdout.on('error', (error) => {
    // A reader such as `head` has seen enough.
    if (error.code === 'EPIPE') process.exit();
    throw error;
  });
  await program.parseAsync();
}

async function report(outcome: Promise<Refusal | undefined>): Promise<void> {
  const refusal = await outcome;
  if (!refusal) return;
  console.error(refusal.sentence);
  process.exitCode = 1;
}

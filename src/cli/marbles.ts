#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { InputError } from '../core/common/input-error';
import { ReplayMismatch } from '../core/replay/errors';
import { addBench } from './bench/command';
import { addDuel } from './duel';
import { reasonFor } from './files';
import { complain } from './output';
import { addPlay } from './play';
import { addPuzzles } from './puzzles';
import { addCalibrate } from './rating/calibrate';
import { addRate } from './rating/rate';
import { addReplay } from './replay';
import { addReview } from './review';
import { addSolve } from './solve';
import { addSweep } from './sweep';
import { addTune } from './tune/command';

const EXIT_CHECK_FAILED = 1;
const EXIT_BAD_INPUT = 2;

const program = new Command('marbles')
  .description(
    'Lose Your Marble: play it, solve boards, duel, tune and rate bots, and check and review replays.',
  )
  .version(version)
  .addHelpText('after', '\nExample:\n  marbles duel --p1 master@600 --p2 paper@300 --rounds 20')
  .exitOverride()
  .configureOutput({
    outputError: (text) =>
      complain(
        `${text
          .replace(/^error: /, '')
          .trim()
          .replaceAll('\n', ' ')
          .replace(/^too many arguments.*/, '$& Put a value with spaces in quotes.')} (see --help)`,
      ),
  });

program.commandsGroup('Commands:').helpCommand(true);
for (const add of [addPlay, addSolve, addDuel, addSweep, addRate, addReplay, addReview]) add(program);
program.commandsGroup('For maintainers:');
for (const add of [addBench, addTune, addCalibrate, addPuzzles]) add(program);

// A reader such as `head` may close the pipe early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit();
  complain(`Cannot write the output: ${reasonFor(error)}`);
  process.exit(EXIT_BAD_INPUT);
});
// Work goes on when nobody is left to hear of its progress.
process.stderr.on('error', () => undefined);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : EXIT_BAD_INPUT;
  } else if (error instanceof InputError) {
    complain(error.message);
    process.exitCode = error instanceof ReplayMismatch ? EXIT_CHECK_FAILED : EXIT_BAD_INPUT;
  } else {
    throw error;
  }
}

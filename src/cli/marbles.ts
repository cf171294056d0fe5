#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { InputError, printable } from '../core/common/input-error';
import { ReplayMismatch } from '../core/replay/errors';
import { addBench } from './bench/command';
import { addDuel } from './duel';
import { addPlay } from './play';
import { addPuzzles } from './puzzles';
import { addReplay } from './replay';
import { addSolve } from './solve';
import { addTune } from './tune';

const EXIT_CHECK_FAILED = 1;
const EXIT_BAD_INPUT = 2;

const complain = (message: string): void => console.error(`marbles: ${printable(message)}`);

const program = new Command('marbles')
  .description('Lose Your Marble: play it, solve boards, run duels between bots and check replays.')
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

for (const add of [addPlay, addSolve, addDuel, addReplay, addBench, addTune, addPuzzles]) add(program);

// A reader such as `head` may close the pipe early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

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

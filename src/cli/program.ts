// The error handling that `marbles` and the tools share: a fault is reported in one line, and sets the exit code.

import { Command, CommanderError } from 'commander';
import { InputError } from '../core/common/input-error';
import { ReplayMismatch } from '../core/replay/errors';
import { describeFileError } from './files';
import { complain } from './output';

export const EXIT_CHECK_FAILED = 1;
const EXIT_BAD_INPUT = 2;

function describeUsageError(text: string): string {
  const line = text
    .replace(/^error: /, '')
    .trim()
    .replaceAll('\n', ' ')
    .replace(/^too many arguments.*/, '$& Put a value with spaces in quotes.');
  return `${line} (see --help)`;
}

export const createProgram = (name: string): Command =>
  new Command(name)
    .exitOverride()
    .configureOutput({ outputError: (text) => complain(describeUsageError(text)) });

export async function runProgram(program: Command): Promise<void> {
  // A reader such as `head` may close the pipe early, which is no fault.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') process.exit();
    complain(`Cannot write the output: ${describeFileError(error)}`);
    process.exit(EXIT_BAD_INPUT);
  });
  // Standard error carries only progress and complaints, so the work goes on if it is closed.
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
}

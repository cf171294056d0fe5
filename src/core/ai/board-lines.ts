// Reads the boards to be solved from a file, which has one board on each line.
import * as v from 'valibot';
import { InputError, messageOf } from '../common/input-error';
import { formatCount } from '../common/words';
import type { Board } from '../rules/board';
import { EXAMPLE_BOARD, parseBoard } from '../rules/notation';
import { checkSolvable } from './solve';

export const MAX_LINE_LENGTH = 65_536;

const jsonLine = v.pipe(v.string(), v.trim(), v.parseJson(), v.object({ board: v.string() }));

/** Reads a board that is given in notation, or as the "board" field of a JSON object. */
export function readBoard(text: string): Board {
  if (text.length > MAX_LINE_LENGTH)
    throw new InputError(`It is over ${formatCount(MAX_LINE_LENGTH)} characters long`);
  const json = text.trimStart().startsWith('{') ? v.safeParse(jsonLine, text) : null;
  if (json?.success === false) throw new InputError(`JSON must be like {"board": "${EXAMPLE_BOARD}"}`);
  const board = parseBoard(json?.output.board ?? text);
  checkSolvable(board);
  return board;
}

/** Returns a list of the line's one board, or an empty list for a blank line. `number` counts lines from 1. */
export function readLine(line: string, number: number): Board[] {
  try {
    return line.trim() === '' && line.length <= MAX_LINE_LENGTH ? [] : [readBoard(line)];
  } catch (error) {
    throw new InputError(`Line ${number}: ${messageOf(error)}`);
  }
}

export const NO_BOARD = `No board was given; one looks like "${EXAMPLE_BOARD}"`;

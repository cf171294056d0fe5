// Reads the boards to be solved from a file, which has one board on each line.
import * as v from 'valibot';
import { InputError, messageOf } from '../common/input-error';
import { formatCount } from '../common/words';
import type { Board } from '../rules/board';
import { EXAMPLE_BOARD, parseBoard } from '../rules/notation';
import { checkSolvable } from './solve';

export const MAX_LINE_LENGTH = 65_536;

const COMMENT = /^\s*(#|\/\/)/;
const JSON_FORM = `JSON must be like {"board": "${EXAMPLE_BOARD}"}, or an array of boards, all on one line`;

const jsonBoard = v.union([
  v.string(),
  v.pipe(
    v.object({ board: v.string() }),
    v.transform(({ board }) => board),
  ),
]);
const jsonLine = v.pipe(v.string(), v.trim(), v.parseJson(), v.union([jsonBoard, v.array(jsonBoard)]));

/** Reads a board in notation, a JSON object with a "board" field, or a JSON array of either. */
export function readBoards(text: string): Board[] {
  if (text.length > MAX_LINE_LENGTH)
    throw new InputError(`It is over ${formatCount(MAX_LINE_LENGTH)} characters long`);
  const json = /^\s*[{["]/.test(text) ? v.safeParse(jsonLine, text) : null;
  if (json?.success === false) throw new InputError(JSON_FORM);
  const boards = [json?.output ?? text].flat().map(parseBoard);
  for (const board of boards) checkSolvable(board);
  return boards;
}

/** Returns the boards on a line, which are none for a blank line or a comment. `number` counts lines from 1. */
export function readLine(line: string, number: number): Board[] {
  try {
    const isSkipped = (line.trim() === '' || COMMENT.test(line)) && line.length <= MAX_LINE_LENGTH;
    return isSkipped ? [] : readBoards(line);
  } catch (error) {
    throw new InputError(`Line ${number}: ${messageOf(error)}`);
  }
}

export const NO_BOARD = `No board was given; one looks like "${EXAMPLE_BOARD}"`;

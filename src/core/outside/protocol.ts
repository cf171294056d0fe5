// The questions that an outside bot is asked, and the answers that it may give. They are the same in the library, the
// command and the page.
import * as v from 'valibot';
import { DEFAULT_DEPTH } from '../ai/plan';
import type { Plan, SideView } from '../ai/view';
import { InputError, messageOf, quote } from '../common/input-error';
import type { Question } from '../match/bot-seat';
import { tidyNote } from '../match/notes';
import type { Counter } from '../rules/attack';
import { type Board, copyBoard } from '../rules/board';
import { formatBoard } from '../rules/notation';

export interface SeatView {
  board: Board;
  counter: Counter;
  /** Marbles waiting to land. */
  incoming: number;
}

/** What a bot sees when it is asked for keys. */
export interface View extends SeatView {
  opponent: SeatView;
  /** The round's tick. There are 60 in a second, and tick 0 starts a new round. */
  tick: number;
  stepMs: number;
  /** The seat's move-depth cap, given only if it is not the usual 15. It is up to the bot to honour it. */
  depth?: number;
  /** Given only in a Quick round. */
  ruleset?: 'quick';
}

/** Makes copies, so that a bot can change nothing but its own view. */
const seatViewOf = ({ board, counter, incoming }: SideView): SeatView => ({
  board: copyBoard(board),
  counter: { ...counter },
  incoming,
});

export const viewOf = ({ view, depth }: Question): View => ({
  ...seatViewOf(view),
  opponent: seatViewOf(view.opponent),
  tick: view.tick,
  stepMs: view.stepMs,
  ...(depth !== DEFAULT_DEPTH && { depth }),
  ...(view.ruleset === 'quick' && { ruleset: view.ruleset }),
});

/** Writes a question as one line of JSON, with the boards in notation. */
export const formatQuestion = (question: Question): string =>
  JSON.stringify(viewOf(question), (name, value) => (name === 'board' ? formatBoard(value) : value));

export const ANSWER_FORM = 'an answer is like {"keys": "RD"}, with keys from L, R, U, D and T';

const answerSchema = v.object({
  keys: v.pipe(v.string(), v.regex(/^[LRUDT]*$/)),
  // Any other field is ignored, and so is a note that is not a string.
  note: v.fallback(v.string(), ''),
});

/** Turns a bot's answer into a plan. Returns null if the answer is not valid. */
export function readAnswer(answer: unknown): Plan | null {
  const { success, output } = v.safeParse(answerSchema, answer);
  return success ? { keys: output.keys, expanded: 0, note: tidyNote(output.note) } : null;
}

export const botFailure = (name: string, reason: string, cause?: unknown): InputError =>
  new InputError(`The bot ${quote(name)} ${reason}`, { cause });

/**
 * Makes an error handler that adds the round, tick and board to a bot's failure, so that its author can repeat it. `round`
 * is null for a board that is searched outside any round.
 */
export const failedAt =
  (round: number | null, { view }: Question) =>
  (error: Error): never => {
    const moment = round === null ? '' : `round ${round}, tick ${view.tick}, `;
    const place = `${moment}board "${formatBoard(view.board)}"`;
    throw new InputError(`${messageOf(error)} (${place})`, { cause: error.cause });
  };

// An experiment as a list of pure jobs, which any thread may run in any order.
import { InputError } from '../common/input-error';
import { formatCount } from '../common/words';
import { type Bot, createSettings, type MatchSettings } from '../match/settings';
import type { Board } from '../rules/board';
import type { Design } from './design';
import { VARIABLES } from './variables';

export const MAX_SEARCHES = 100_000;

export type Trial =
  | { kind: 'round'; settings: MatchSettings; number: number }
  /** All values at once, as they share the search for the fewest keys. */
  | { kind: 'board'; bots: Bot[]; board: Board };

export interface RoundResult {
  kind: 'round';
  /** The varied bot's: 1 for a win, a half for a draw. */
  points: number;
  plans: number;
  nodes: number;
}

export interface BoardResult {
  kind: 'board';
  /** How many the bot's plan has, and the fewest that any has. Each is null where none was found. */
  keys: number | null;
  fewest: number | null;
  nodes: number;
}

export type TrialResult = RoundResult | BoardResult;

export const botAt = ({ vary, bot }: Design, value: number): Bot => VARIABLES[vary].set(bot, value);

/** Its rounds are the experiment's at that value. */
export function matchAt(design: Design, value: number): MatchSettings {
  const { seed, rival, rows, specials } = design;
  return createSettings(seed, [botAt(design, value), rival], { rows, specials: [specials, specials] });
}

/** Each round or board is tried at every value before the next, so that the whole curve shows early. */
export function trialsOf(design: Design, boards: readonly Board[]): Trial[] {
  const { values, rounds } = design;
  if (design.boards === null) {
    const matches = values.map((value) => matchAt(design, value));
    return Array.from({ length: rounds }).flatMap((_, index) =>
      matches.map((settings): Trial => ({ kind: 'round', settings, number: index + 1 })),
    );
  }
  if (values.length * boards.length > MAX_SEARCHES) {
    throw new InputError(
      `${values.length} values on ${formatCount(boards.length)} boards make ${formatCount(values.length * boards.length)} searches; an experiment makes at most ${formatCount(MAX_SEARCHES)}`,
    );
  }
  const bots = values.map((value) => botAt(design, value));
  return boards.map((board) => ({ kind: 'board', bots, board }));
}

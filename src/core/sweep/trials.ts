// Splits an experiment into trials. Each trial is a pure job, so any thread may run them in any order.
import { InputError } from '../common/input-error';
import { formatCount } from '../common/words';
import { type Bot, createSettings, type MatchSettings } from '../match/settings';
import type { Board } from '../rules/board';
import type { Design } from './design';
import { VARIABLES } from './variables';

export const MAX_SEARCHES = 100_000;

export type Trial =
  | { kind: 'round'; settings: MatchSettings; number: number }
  /** A board's trial covers all the values at once, because they share one search for the fewest keys. */
  | { kind: 'board'; bots: Bot[]; board: Board };

export interface RoundResult {
  kind: 'round';
  /** The varied bot's score: 1 for a win, a half for a draw and 0 for a loss. */
  points: number;
  plans: number;
  nodes: number;
}

export interface BoardResult {
  kind: 'board';
  /** The number of keys in the bot's plan, and in the shortest possible plan. Each is null if none was found. */
  keys: number | null;
  fewest: number | null;
  nodes: number;
}

export type TrialResult = RoundResult | BoardResult;

export const botAt = ({ vary, bot }: Design, value: number): Bot => VARIABLES[vary].set(bot, value);

/** The settings of the match whose rounds the experiment plays at one value. */
export function matchAt(design: Design, value: number): MatchSettings {
  const { seed, ruleset, rival, rows, specials } = design;
  return createSettings(seed, [botAt(design, value), rival], {
    ruleset,
    rows,
    specials: [specials, specials],
  });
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

// Splits an experiment into trials. Each trial is a pure job, so any thread may run them in any order.
import { InputError } from '../common/input-error';
import { formatCount } from '../common/words';
import { type Bot, createSettings, type MatchSettings } from '../match/settings';
import type { Board } from '../rules/board';
import { type Design, type Point, pointsOf } from './design';
import { VARIABLES } from './variables';

export const MAX_SEARCHES = 100_000;

export type Trial =
  | { kind: 'round'; settings: MatchSettings; number: number }
  /** A board's trial covers all the points at once, because they share one search for the fewest keys. */
  | { kind: 'board'; bots: Bot[]; board: Board };

export interface RoundResult {
  kind: 'round';
  /** The varied bot's score: 1 for a win, a half for a draw and 0 for a loss. */
  points: number;
  plans: number;
  nodes: number;
  /** Where either bot's formula was first not a finite number. */
  fault?: string;
}

export interface BoardResult {
  kind: 'board';
  /** The number of keys in the bot's plan, and in the shortest possible plan. Each is null if none was found. */
  keys: number | null;
  fewest: number | null;
  /** It is null for an outside bot, whose search is not known. */
  nodes: number | null;
}

export type TrialResult = RoundResult | BoardResult;

export function botAt({ vary, by, bot }: Design, { value, byValue }: Point): Bot {
  const varied = VARIABLES[vary].set(bot, value);
  return by === null || byValue === undefined ? varied : VARIABLES[by].set(varied, byValue);
}

/** The settings of the match whose rounds the experiment plays at one point. */
export function matchAt(design: Design, point: Point): MatchSettings {
  const { seed, ruleset, rival, rows, specials } = design;
  return createSettings(seed, [botAt(design, point), rival], {
    ruleset,
    rows,
    specials: [specials, specials],
  });
}

/** Each round or board is tried at every point before the next, so that the whole curve shows early. */
export function trialsOf(design: Design, boards: readonly Board[]): Trial[] {
  const points = pointsOf(design);
  if (design.boards === null) {
    const matches = points.map((point) => matchAt(design, point));
    return Array.from({ length: design.rounds }).flatMap((_, index) =>
      matches.map((settings): Trial => ({ kind: 'round', settings, number: index + 1 })),
    );
  }
  if (points.length * boards.length > MAX_SEARCHES) {
    throw new InputError(
      `${points.length} values on ${formatCount(boards.length)} boards make ${formatCount(points.length * boards.length)} searches; an experiment makes at most ${formatCount(MAX_SEARCHES)}`,
    );
  }
  const bots = points.map((point) => botAt(design, point));
  return boards.map((board) => ({ kind: 'board', bots, board }));
}

// Sums up the trials of an experiment, in one row for each value.
import { sumOf } from '../common/sum';
import { formatPlayer } from '../match/settings';
import { ratio, winInterval } from '../match/tally';
import type { Design } from './design';
import { type BoardResult, botAt, type RoundResult, type TrialResult } from './trials';

interface Row {
  value: number;
  /** The bot at this value, written as `marbles duel` takes it. */
  bot: string;
}

interface RoundsRow extends Row {
  rounds: number;
  wins: number;
  draws: number;
  /** A draw counts as half a win. */
  winRate: number;
  /** The Wilson 95% interval. */
  interval: [number, number];
  nodesPerPlan: number;
}

export interface BoardsRow extends Row {
  /** How many of the boards have a run within 15 keys. The others are left out. */
  boards: number;
  /** On how many of those boards the bot found a plan. */
  solved: number;
  /** The mean number of keys in the bot's plans. */
  keys: number | null;
  /** The share of `boards` on which its plan was a shortest one. */
  shortest: number | null;
  /** The mean number of nodes that it expanded, over `boards`. */
  nodes: number | null;
}

/** `tried` counts the rounds or boards that every value has had. */
export type Findings = { design: Design; tried: number } & (
  | { kind: 'rounds'; rows: RoundsRow[] }
  | { kind: 'boards'; rows: BoardsRow[] }
);

function countRounds(results: readonly RoundResult[]): Omit<RoundsRow, keyof Row> {
  const points = sumOf(results, ({ points }) => points);
  return {
    rounds: results.length,
    wins: results.filter(({ points }) => points === 1).length,
    draws: results.filter(({ points }) => points === 0.5).length,
    winRate: points / results.length,
    interval: winInterval(points, results.length),
    nodesPerPlan: sumOf(results, ({ nodes }) => nodes) / sumOf(results, ({ plans }) => plans),
  };
}

function countBoards(results: readonly BoardResult[]): Omit<BoardsRow, keyof Row> {
  const solvable = results.filter(({ fewest }) => fewest !== null);
  const solved = solvable.filter(({ keys }) => keys !== null);
  return {
    boards: solvable.length,
    solved: solved.length,
    keys: ratio(
      sumOf(solved, ({ keys }) => keys ?? 0),
      solved.length,
    ),
    shortest: ratio(solved.filter(({ keys, fewest }) => keys === fewest).length, solvable.length),
    nodes: ratio(
      sumOf(solvable, ({ nodes }) => nodes),
      solvable.length,
    ),
  };
}

/**
 * `results` are those of the first trials, in order. An experiment that was cut short gives the same findings as a
 * shorter one. Returns null until every value has been tried once.
 */
export function findingsOf(design: Design, results: readonly TrialResult[]): Findings | null {
  const { values } = design;
  const tried = Math.floor(results.length / values.length);
  if (tried === 0) return null;
  const rowsOf = <Columns>(count: (own: TrialResult[]) => Columns): (Row & Columns)[] =>
    values.map((value, index) => ({
      value,
      bot: formatPlayer(botAt(design, value)),
      ...count(Array.from({ length: tried }, (_, pass) => results[pass * values.length + index])),
    }));
  return design.boards === null
    ? {
        design,
        tried,
        kind: 'rounds',
        rows: rowsOf((own) => countRounds(own.filter((result) => result.kind === 'round'))),
      }
    : {
        design,
        tried,
        kind: 'boards',
        rows: rowsOf((own) => countBoards(own.filter((result) => result.kind === 'board'))),
      };
}

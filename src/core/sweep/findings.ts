// Sums up the trials of an experiment, in one row for each point.
import { median } from '../common/median';
import { sumOf } from '../common/sum';
import { formatPlayer } from '../match/settings';
import { ratio, winInterval } from '../match/tally';
import { type Design, type Point, pointsOf } from './design';
import { type BoardResult, botAt, type RoundResult, type TrialResult } from './trials';

interface Row extends Point {
  /** The bot at this point, written as `marbles duel` takes it. */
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
  /** It is null for an outside bot, as are the nodes on boards. */
  nodesPerPlan: number | null;
}

export interface BoardFigures {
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
  /** A few boards on which some colour is hopeless make most of the mean, so the median says more of a usual board. */
  medianNodes: number | null;
}

/** `tried` counts the rounds or boards that every point has had. */
export type Findings = { design: Design; tried: number } & (
  | { kind: 'rounds'; rows: RoundsRow[]; fault?: string }
  | { kind: 'boards'; rows: (Row & BoardFigures)[] }
);

function countRounds(results: readonly RoundResult[]): Omit<RoundsRow, keyof Row> {
  const points = sumOf(results, ({ points }) => points);
  return {
    rounds: results.length,
    wins: results.filter(({ points }) => points === 1).length,
    draws: results.filter(({ points }) => points === 0.5).length,
    winRate: points / results.length,
    interval: winInterval(points, results.length),
    nodesPerPlan: ratio(
      sumOf(results, ({ nodes }) => nodes),
      sumOf(results, ({ plans }) => plans),
    ),
  };
}

export function countBoards(results: readonly BoardResult[]): BoardFigures {
  const solvable = results.filter(({ fewest }) => fewest !== null);
  const solved = solvable.filter(({ keys }) => keys !== null);
  const nodes = solvable.flatMap((result) => result.nodes ?? []);
  return {
    boards: solvable.length,
    solved: solved.length,
    keys: ratio(
      sumOf(solved, ({ keys }) => keys ?? 0),
      solved.length,
    ),
    shortest: ratio(solved.filter(({ keys, fewest }) => keys === fewest).length, solvable.length),
    nodes: ratio(sumOf(nodes, Number), nodes.length),
    medianNodes: nodes.length === 0 ? null : median(nodes),
  };
}

/**
 * `results` are those of the first trials, in order. An experiment that was cut short gives the same findings as a
 * shorter one. Returns null until every point has been tried once.
 */
export function findingsOf(design: Design, results: readonly TrialResult[]): Findings | null {
  const points = pointsOf(design);
  const tried = Math.floor(results.length / points.length);
  if (tried === 0) return null;
  const rowsOf = <Columns>(count: (own: TrialResult[]) => Columns): (Row & Columns)[] =>
    points.map((point, index) => ({
      ...point,
      bot: formatPlayer(botAt(design, point)),
      ...count(Array.from({ length: tried }, (_, pass) => results[pass * points.length + index])),
    }));
  return design.boards === null
    ? {
        design,
        tried,
        kind: 'rounds',
        rows: rowsOf((own) => countRounds(own.filter((result) => result.kind === 'round'))),
        fault: results.find(
          (result): result is RoundResult => 'fault' in result && result.fault !== undefined,
        )?.fault,
      }
    : {
        design,
        tried,
        kind: 'boards',
        rows: rowsOf((own) => countBoards(own.filter((result) => result.kind === 'board'))),
      };
}

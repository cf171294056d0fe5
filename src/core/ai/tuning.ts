// The options that change a bot's search, and their text form, such as ":weight=1:depth=6".
import { InputError, quote } from '../common/input-error';
import { parseNumber, parseWhole, type RawValue } from '../common/parse';
import type { Range } from '../common/range';
import { MAX_DEPTH } from './plan';
import { BOTS, findBot } from './roster';

export interface Tuning {
  /** The seat's own move-depth cap, in place of the match's. */
  readonly depth?: number;
  /** The weight in the paper's heuristic, h = weight × (5 − x). It is left out if it equals PAPER_WEIGHT. */
  readonly weight?: number;
}

export const DEPTH: Range = { min: 1, max: MAX_DEPTH };
export const WEIGHT: Range = { min: 0, max: 10 };
/** The weight that gives the paper's own heuristic, 25 − 5x. */
export const PAPER_WEIGHT = 5;

export const parseDepth = (label: string, typed: RawValue): number => parseWhole(label, typed, DEPTH);
export const parseWeight = (label: string, typed: RawValue): number => parseNumber(label, typed, WEIGHT);

export const hasWeight = (name: string): boolean => findBot(name)?.planner === 'paper';

export function checkHasWeight(label: string, name: string): void {
  if (hasWeight(name)) return;
  const names = BOTS.map((bot) => bot.name).filter(hasWeight);
  throw new InputError(
    `${label} is ${quote(name)}, which has no weight; only the paper's A* has one: ${names.join(', ')}`,
  );
}

/** Sets the weight. The paper's own weight is left out, so that such a match is stored and counted like any other. */
export const withWeight = <Tuned extends Tuning>(tuned: Tuned, weight: number): Tuned => ({
  ...tuned,
  weight: weight === PAPER_WEIGHT ? undefined : weight,
});

/** Reads the `OPTION=VALUE` parts that follow the bot called `name`. */
export function parseTuning(label: string, name: string, parts: readonly string[]): Tuning {
  const given = new Map<string, string>();
  for (const part of parts) {
    const [, option, value] = /^\s*(depth|weight)\s*=(.*)$/is.exec(part) ?? [];
    if (option === undefined) {
      const allowed = hasWeight(name) ? 'options are depth=N and weight=N' : 'only option is depth=N';
      throw new InputError(`${label} has the option ${quote(part)}; its ${allowed}`);
    }
    if (given.has(option.toLowerCase())) throw new InputError(`${label} gives ${option} twice; keep one`);
    given.set(option.toLowerCase(), value);
  }
  const [depth, weight] = [given.get('depth'), given.get('weight')];
  const tuning = depth === undefined ? {} : { depth: parseDepth(`The depth of ${label}`, depth) };
  if (weight === undefined) return tuning;
  checkHasWeight(label, name);
  return withWeight(tuning, parseWeight(`The weight of ${label}`, weight));
}

export const formatTuning = ({ weight, depth }: Tuning): string =>
  (weight === undefined ? '' : `:weight=${weight}`) + (depth === undefined ? '' : `:depth=${depth}`);

/** Formats a cost without floating-point noise: 0.3, not 0.30000000000000004. */
export const formatCost = (cost: number): string => String(Number(cost.toPrecision(12)));

/** The heuristic as a formula, such as "25 − 5x", or "25 − 5 × 2" if x is given. */
export function describeHeuristic(weight: number, x?: number): string {
  const filled = x === undefined ? `${weight === 1 ? '' : weight}x` : `${weight} × ${x}`;
  return weight === 0 && x === undefined ? '0' : `${formatCost(5 * weight)} − ${filled}`;
}

/** A phrase for each option that is set. */
export const describeTuning = ({ weight, depth }: Tuning): string[] => [
  ...(weight === undefined ? [] : [`h = ${describeHeuristic(weight)}`]),
  ...(depth === undefined ? [] : [`depth cap ${depth}`]),
];

// The options that change a bot's search, and their text form, such as ":h=3-x:depth=6".
import { InputError, quote } from '../common/input-error';
import { parseNumber, parseWhole, type RawValue } from '../common/parse';
import type { Range } from '../common/range';
import { type Formula, PAPER_FORMULA } from './heuristic/language';
import { formulaFrom, isPaperFormula, parseFormula } from './heuristic/parse';
import { MAX_DEPTH } from './plan';
import { BOTS, findBot } from './roster';

/** A bot has at most one of `weight` and `heuristic`, and neither if its heuristic is the paper's own. */
export interface Tuning {
  /** The seat's own move-depth cap, in place of the match's. */
  readonly depth?: number;
  /** A short way to write the heuristic weight × (5 − x). */
  readonly weight?: number;
  /** The text of the heuristic's formula. */
  readonly heuristic?: string;
}

export const DEPTH: Range = { min: 1, max: MAX_DEPTH };
export const WEIGHT: Range = { min: 0, max: 10 };
/** The weight that gives the paper's own heuristic, 25 − 5x. */
export const PAPER_WEIGHT = 5;

export const parseDepth = (label: string, typed: RawValue): number => parseWhole(label, typed, DEPTH);
export const parseWeight = (label: string, typed: RawValue): number => parseNumber(label, typed, WEIGHT);

export const takesHeuristic = (name: string): boolean => findBot(name)?.planner === 'paper';

export function checkTakesHeuristic(label: string, name: string): void {
  if (takesHeuristic(name)) return;
  const names = BOTS.map((bot) => bot.name).filter(takesHeuristic);
  throw new InputError(
    `${label} is ${quote(name)}, which has no weight or formula; only the paper's A* has one: ${names.join(', ')}`,
  );
}

// These two leave the paper's own heuristic out, so that such a match is stored and counted like any other.

export const withWeight = <Tuned extends Tuning>(tuned: Tuned, weight: number): Tuned => ({
  ...tuned,
  weight: weight === PAPER_WEIGHT ? undefined : weight,
  heuristic: undefined,
});

export const withFormula = <Tuned extends Tuning>(tuned: Tuned, text: string): Tuned => ({
  ...tuned,
  weight: undefined,
  heuristic: isPaperFormula(text) ? undefined : text,
});

export function formulaOfWeight(weight: number): string {
  const plainer: Record<number, string | undefined> = { 0: '0', 1: '5 − x', [PAPER_WEIGHT]: PAPER_FORMULA };
  // The brackets stay, because multiplying a fraction out would round differently and change some plans.
  return plainer[weight] ?? `${weight}(5 − x)`;
}

/** The text of a bot's formula, or undefined if its heuristic is the paper's own. */
export const formulaOf = ({ weight, heuristic }: Tuning): string | undefined =>
  heuristic ?? (weight === undefined ? undefined : formulaOfWeight(weight));

/** A bot's formula, ready for its planner. */
export function heuristicOf(tuning: Tuning): Formula | undefined {
  const text = formulaOf(tuning);
  return text === undefined ? undefined : formulaFrom(text);
}

/** Reads the `OPTION=VALUE` parts that follow the bot called `name`. */
export function parseTuning(label: string, name: string, parts: readonly string[]): Tuning {
  const given = new Map<string, string>();
  for (const part of parts) {
    const [, option, value] = /^\s*(depth|weight|h)\s*=(.*)$/is.exec(part) ?? [];
    if (option === undefined) {
      const allowed = takesHeuristic(name)
        ? 'options are h=FORMULA, depth=N and weight=N'
        : 'only option is depth=N';
      throw new InputError(`${label} has the option ${quote(part)}; its ${allowed}`);
    }
    if (given.has(option.toLowerCase())) throw new InputError(`${label} gives ${option} twice; keep one`);
    given.set(option.toLowerCase(), value);
  }
  const [depth, weight, formula] = ['depth', 'weight', 'h'].map((option) => given.get(option));
  const tuning = depth === undefined ? {} : { depth: parseDepth(`The depth of ${label}`, depth) };
  if (weight !== undefined && formula !== undefined)
    throw new InputError(`${label} gives both h and weight, which each set the heuristic; keep one`);
  if (weight !== undefined || formula !== undefined) checkTakesHeuristic(label, name);
  if (formula !== undefined)
    return withFormula(tuning, parseFormula(`The formula of ${label}`, formula).text);
  return weight === undefined ? tuning : withWeight(tuning, parseWeight(`The weight of ${label}`, weight));
}

export const formatTuning = ({ heuristic, weight, depth }: Tuning): string =>
  Object.entries({ h: heuristic, weight, depth })
    .map(([option, value]) => (value === undefined ? '' : `:${option}=${value}`))
    .join('');

/** Formats a cost to at most three decimal places: 0.3, not 0.30000000000000004. */
export const formatCost = (cost: number): string =>
  String(Number(cost < 1e6 ? cost.toFixed(3) : cost.toPrecision(3)));

/** A phrase for each option that is set. */
export function describeTuning(tuning: Tuning): string[] {
  const formula = formulaOf(tuning);
  return [
    ...(formula === undefined ? [] : [`h = ${formula}`]),
    ...(tuning.depth === undefined ? [] : [`depth cap ${tuning.depth}`]),
  ];
}

/** Adds to a formula's fault what a bot in a round does about it. */
export const describePlayingOn = (fault: string): string => `${fault}. The bot counts it as 0, and plays on`;

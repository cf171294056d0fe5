// An experiment's design, read from the command's options or from a URL's fields, which have the same names.

import { checkTakesHeuristic } from '../ai/tuning';
import { InputError, quote } from '../common/input-error';
import { parseChoice, parseWhole } from '../common/parse';
import { formatCount } from '../common/words';
import { DUEL_DEFAULTS } from '../match/duel-options';
import {
  type Bot,
  bot,
  parseBot,
  parseRows,
  parseRuleset,
  parseSeed,
  parseSpecials,
} from '../match/settings';
import type { StartingRows } from '../rules/round';
import type { Ruleset } from '../rules/ruleset';
import type { Special } from '../rules/specials';
import {
  joinValues,
  setsHeuristic,
  setTheSame,
  splitValues,
  VARIABLE_NAMES,
  VARIABLES,
  type Value,
  type VariableName,
} from './variables';

export const MAX_VALUES = 50;
/** Each value of the second variable is a line of the plot, and more lines than this cannot be told apart. */
export const MAX_BY_VALUES = 10;
/** The most rounds in one experiment, summed over all of its values. */
export const MAX_SWEPT_ROUNDS = 20_000;
export const USUAL_ROUNDS = 20;

export interface Design {
  vary: VariableName;
  values: Value[];
  /** A second variable, or null. Each of its values is tried with each value of the first. */
  by: VariableName | null;
  byValues: Value[];
  /** The bot that is varied. */
  bot: Bot;
  /** The name of the set of boards to search. If it is null, rounds are played instead, as the fields below say. */
  boards: string | null;
  rival: Bot;
  /** How many rounds are played at each value. */
  rounds: number;
  ruleset: Ruleset;
  seed: string;
  rows: StartingRows;
  specials: readonly Special[];
}

export const FIELD_NAMES = [
  'vary',
  'values',
  'by',
  'by-values',
  'p1',
  'p2',
  'boards',
  'rounds',
  'ruleset',
  'seed',
  'rows',
  'specials',
] as const;
type FieldName = (typeof FIELD_NAMES)[number];
export type Fields = Partial<Record<FieldName, string>>;

/** One value of each variable: a row of the table, and a point of the plot. */
export interface Point {
  value: Value;
  byValue?: Value;
}

/** The points of the plot's first line, then those of the second, and so on. */
export const pointsOf = ({ values, by, byValues }: Design): Point[] =>
  by === null
    ? values.map((value) => ({ value }))
    : byValues.flatMap((byValue) => values.map((value) => ({ value, byValue })));

/** Reads a list of values. A value that is given twice counts once. */
export function parseValues(label: string, text: string, name: VariableName, most = MAX_VALUES): Value[] {
  const { noun, usualValues, parse } = VARIABLES[name];
  const typed = splitValues(name, text);
  if (typed.length === 0 || typed.length > most) {
    throw new InputError(
      `${label} has ${formatCount(typed.length)} values; it must have 1 to ${most}, such as ${joinValues(name, usualValues)}`,
    );
  }
  const labelOf = (part: string): string =>
    name === 'heuristic' ? `The formula ${quote(part)} in ${label}` : `A ${noun} in ${label}`;
  return [...new Set(typed.map((part) => parse(labelOf(part), part)))];
}

/**
 * Reads and checks a design. An error message puts `prefix`, such as "--", before the name of each field. Either bot may
 * be one of `outsideBots`.
 */
export function readDesign(fields: Fields, prefix: string, outsideBots: readonly string[] = []): Design {
  const field = (name: FieldName, fallback?: string | number): [label: string, text: string] => {
    const text = fields[name] ?? fallback;
    if (text === undefined) throw new InputError(`An experiment needs ${prefix}${name}`);
    return [prefix + name, String(text)];
  };
  const { boards = null, p2 } = fields;
  if ((boards === null) === (p2 === undefined))
    throw new InputError(
      `An experiment takes either ${prefix}p2, to play rounds, or ${prefix}boards, to search boards`,
    );
  const forRounds = (['rounds', 'ruleset', 'seed', 'rows', 'specials'] as const).find(
    (name) => fields[name] !== undefined,
  );
  if (boards !== null && forRounds !== undefined)
    throw new InputError(`${prefix}${forRounds} goes with ${prefix}p2, not with ${prefix}boards`);
  const vary = parseChoice(...field('vary'), VARIABLE_NAMES);
  const hasSecond = (fields.by ?? fields['by-values']) !== undefined;
  const by = hasSecond ? parseChoice(...field('by'), VARIABLE_NAMES) : null;
  const ruleset = parseRuleset(...field('ruleset', DUEL_DEFAULTS.ruleset));
  const design: Design = {
    vary,
    values: parseValues(...field('values'), vary),
    by,
    byValues: by === null ? [] : parseValues(...field('by-values'), by, MAX_BY_VALUES),
    bot: parseBot(...field('p1'), ruleset, outsideBots),
    boards,
    rival: p2 === undefined ? bot('novice') : parseBot(...field('p2'), ruleset, outsideBots),
    rounds: parseWhole(...field('rounds', USUAL_ROUNDS), { min: 1, max: MAX_SWEPT_ROUNDS }),
    ruleset,
    seed: parseSeed(...field('seed', DUEL_DEFAULTS.seed)),
    rows: parseRows(...field('rows', DUEL_DEFAULTS.rows)),
    specials: parseSpecials(...field('specials', DUEL_DEFAULTS.specials)),
  };
  checkDesign(design, `${prefix}p1`);
  return design;
}

/** Refuses a design whose parts are each valid, but do not go together. */
export function checkDesign(design: Design, botLabel: string): void {
  const { vary, by, bot, boards, rounds } = design;
  const { length } = pointsOf(design);
  if (setTheSame(vary, by))
    throw new InputError(
      `Both variables set the ${VARIABLES[vary].noun}; choose two different things to vary`,
    );
  if (setsHeuristic(vary) || setsHeuristic(by)) checkTakesHeuristic(botLabel, bot.name);
  if (boards !== null && [vary, by].includes('delay'))
    throw new InputError('No time passes on a board: vary the depth or the heuristic there, or play rounds');
  if (boards !== null && bot.name === 'idle')
    throw new InputError(`${botLabel} is idle, which searches no board`);
  if (boards === null && length * rounds > MAX_SWEPT_ROUNDS) {
    throw new InputError(
      `${length} values of ${formatCount(rounds)} rounds make ${formatCount(length * rounds)}; an experiment plays at most ${formatCount(MAX_SWEPT_ROUNDS)} rounds`,
    );
  }
}

// An experiment's design, read from the command's options or from a URL's fields, which have the same names.

import { checkHasWeight } from '../ai/tuning';
import { InputError } from '../common/input-error';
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
import { VARIABLE_NAMES, VARIABLES, type VariableName } from './variables';

export const MAX_VALUES = 50;
/** The most rounds in one experiment, summed over all of its values. */
export const MAX_SWEPT_ROUNDS = 20_000;
export const USUAL_ROUNDS = 20;

export interface Design {
  vary: VariableName;
  values: number[];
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

/** Reads a list of values, separated by commas, semicolons or spaces. A value that is given twice counts once. */
export function parseValues(label: string, text: string, vary: VariableName): number[] {
  const typed = text.split(/[\s,;]+/).filter((part) => part !== '');
  if (typed.length === 0 || typed.length > MAX_VALUES) {
    throw new InputError(
      `${label} has ${formatCount(typed.length)} values; it must have 1 to ${MAX_VALUES}, such as ${VARIABLES[vary].usualValues}`,
    );
  }
  return [
    ...new Set(typed.map((part) => VARIABLES[vary].parse(`A ${VARIABLES[vary].noun} in ${label}`, part))),
  ];
}

/** Reads and checks a design. An error message puts `prefix`, such as "--", before the name of each field. */
export function readDesign(fields: Fields, prefix: string): Design {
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
  const ruleset = parseRuleset(...field('ruleset', DUEL_DEFAULTS.ruleset));
  const design: Design = {
    vary,
    values: parseValues(...field('values'), vary),
    bot: parseBot(...field('p1'), ruleset),
    boards,
    rival: p2 === undefined ? bot('novice') : parseBot(...field('p2'), ruleset),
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
export function checkDesign({ vary, values, bot, boards, rounds }: Design, botLabel: string): void {
  if (vary === 'weight') checkHasWeight(botLabel, bot.name);
  if (boards !== null && vary === 'delay')
    throw new InputError('No time passes on a board: vary the depth or the weight there, or play rounds');
  if (boards !== null && bot.name === 'idle')
    throw new InputError(`${botLabel} is idle, which searches no board`);
  if (boards === null && values.length * rounds > MAX_SWEPT_ROUNDS) {
    throw new InputError(
      `${values.length} values of ${formatCount(rounds)} rounds make ${formatCount(values.length * rounds)}; an experiment plays at most ${formatCount(MAX_SWEPT_ROUNDS)} rounds`,
    );
  }
}

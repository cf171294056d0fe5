// What an experiment can vary in a bot.
import { EXAMPLE_FORMULAS } from '../ai/heuristic/examples';
import { parseFormula } from '../ai/heuristic/parse';
import { parseDepth, parseWeight, withFormula, withWeight } from '../ai/tuning';
import { parseWhole } from '../common/parse';
import { type Bot, STEP_MS } from '../match/settings';

export const VARIABLE_NAMES = ['delay', 'depth', 'heuristic', 'weight'] as const;
export type VariableName = (typeof VARIABLE_NAMES)[number];

/** A heuristic's value is the text of its formula. Any other variable's is a number. */
export type Value = number | string;

interface Variable {
  /** The variable's name, as it is written in a sentence, over a table's column and under a plot. */
  noun: string;
  heading: string;
  axis: string;
  usualValues: Value[];
  parse(label: string, text: string): Value;
  set(bot: Bot, value: Value): Bot;
}

export const VARIABLES: Record<VariableName, Variable> = {
  delay: {
    noun: 'step delay',
    heading: 'delay, ms',
    axis: 'step delay, ms',
    usualValues: [200, 300, 450, 600, 800, 1000, 1400, 2000],
    parse: (label, text) => parseWhole(label, text, STEP_MS),
    set: (bot, stepMs) => ({ ...bot, stepMs: Number(stepMs) }),
  },
  depth: {
    noun: 'depth cap',
    heading: 'depth',
    axis: 'depth cap, keys',
    usualValues: [1, 2, 3, 4, 6, 8, 15],
    parse: parseDepth,
    set: (bot, depth) => ({ ...bot, depth: Number(depth) }),
  },
  heuristic: {
    noun: 'heuristic',
    heading: 'h',
    axis: 'heuristic',
    usualValues: EXAMPLE_FORMULAS,
    parse: (label, text) => parseFormula(label, text).text,
    set: (bot, text) => withFormula(bot, String(text)),
  },
  weight: {
    noun: 'weight',
    heading: 'weight',
    axis: 'weight w, in h = w × (5 − x)',
    usualValues: [0, 1, 2, 5],
    parse: parseWeight,
    set: (bot, weight) => withWeight(bot, Number(weight)),
  },
};

export const setsHeuristic = (name: VariableName | null): boolean =>
  name === 'heuristic' || name === 'weight';

/** Whether two variables set the same thing in a bot, so that they cannot be varied together. */
export const setTheSame = (one: VariableName, other: VariableName | null): boolean =>
  one === other || (setsHeuristic(one) && setsHeuristic(other));

/** A formula may hold commas and spaces, so only a semicolon or a new line ends one. */
export const splitValues = (name: VariableName, text: string): string[] =>
  text
    .split(name === 'heuristic' ? /[;\r\n]/ : /[\s,;]/)
    .map((part) => part.trim())
    .filter((part) => part !== '');

export const joinValues = (name: VariableName, values: readonly Value[]): string =>
  values.join(name === 'heuristic' ? ';' : ',');

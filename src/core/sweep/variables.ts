// What an experiment can vary in a bot.
import { parseDepth, parseWeight, withWeight } from '../ai/tuning';
import { parseWhole } from '../common/parse';
import { type Bot, STEP_MS } from '../match/settings';

export const VARIABLE_NAMES = ['delay', 'depth', 'weight'] as const;
export type VariableName = (typeof VARIABLE_NAMES)[number];

interface Variable {
  /** The variable's name, as it is written in a sentence. */
  noun: string;
  axis: string;
  usualValues: number[];
  parse(label: string, text: string): number;
  set(bot: Bot, value: number): Bot;
}

export const VARIABLES: Record<VariableName, Variable> = {
  delay: {
    noun: 'step delay',
    axis: 'step delay, ms',
    usualValues: [200, 300, 450, 600, 800, 1000, 1400, 2000],
    parse: (label, text) => parseWhole(label, text, STEP_MS),
    set: (bot, stepMs) => ({ ...bot, stepMs }),
  },
  depth: {
    noun: 'depth cap',
    axis: 'depth cap, keys',
    usualValues: [1, 2, 3, 4, 6, 8, 15],
    parse: parseDepth,
    set: (bot, depth) => ({ ...bot, depth }),
  },
  weight: {
    noun: 'weight',
    axis: 'weight w, in h = w × (5 − x)',
    usualValues: [0, 1, 2, 5],
    parse: parseWeight,
    set: withWeight,
  },
};

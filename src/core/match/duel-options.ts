// Reads a duel's options, which are the same for `marbles duel` and for the library's `duel`.

import { DEFAULT_DEPTH } from '../ai/plan';
import { parseDepth } from '../ai/tuning';
import { parseWhole, type RawValue } from '../common/parse';
import type { Ruleset } from '../rules/ruleset';
import {
  type Bot,
  createSettings,
  type MatchSettings,
  parseRows,
  parseRuleset,
  parseSeed,
  parseSpecials,
} from './settings';

const ROUNDS = { min: 1, max: 100_000 };

export const DUEL_DEFAULTS = {
  ruleset: 'classic',
  seed: 'duel',
  rounds: 1,
  depth: DEFAULT_DEPTH,
  rows: 7,
  specials: 'none',
};

export type DuelSettings = MatchSettings & { series: number };

/**
 * The bots are read after the rule set, because a level's own pace depends on it. An error message puts `prefix`, such
 * as "--", before the name of each option.
 */
export function readDuel(
  readBots: (ruleset: Ruleset) => readonly [Bot, Bot],
  given: { [Name in keyof typeof DUEL_DEFAULTS]?: RawValue },
  prefix = '',
): DuelSettings {
  const option = (name: keyof typeof given): [label: string, text: string] => [
    prefix + name,
    String(given[name] ?? DUEL_DEFAULTS[name]),
  ];
  const specials = parseSpecials(...option('specials'));
  const ruleset = parseRuleset(...option('ruleset'));
  return {
    ...createSettings(parseSeed(...option('seed')), readBots(ruleset)),
    ruleset,
    depth: parseDepth(...option('depth')),
    rows: parseRows(...option('rows')),
    specials: [specials, specials],
    series: parseWhole(...option('rounds'), ROUNDS),
  };
}

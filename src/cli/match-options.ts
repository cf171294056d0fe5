// The help text and the options that several subcommands have in common.
import { Option } from 'commander';
import { VARIABLES } from '../core/ai/heuristic/language';
import { meaningOf } from '../core/ai/heuristic/words';
import { BOTS } from '../core/ai/roster';
import { DEPTH, WEIGHT } from '../core/ai/tuning';
import { SPECIALS } from '../core/rules/specials';

export const FORMULA_HELP = `
A FORMULA has numbers, + - * /, comparisons, brackets, min, max, abs, and these variables. In the search for red:
${VARIABLES.map((name) => `  ${name}  ${meaningOf(name, 'red')}`).join('\n')}
`;

export const BOT_HELP = `
Bots: ${BOTS.map(({ name }) => name).join(', ')}
  :depth=N    the seat's own move-depth cap, ${DEPTH.min} to ${DEPTH.max}
  :h=FORMULA  for the paper's A*: its guess of the keys left, in place of 25-5*x
  :weight=N   short for h=N*(5-x), with N from ${WEIGHT.min} to ${WEIGHT.max}
${FORMULA_HELP}`;

export const rulesetOption = (): Option =>
  new Option(
    '--ruleset <NAME>',
    'quick, in which every run sends two more marbles, or classic (default: classic)',
  );

export const specialsOption = (): Option =>
  new Option('--specials [NAMES]', `special marbles: any of ${SPECIALS.join(',')}`).preset('all');

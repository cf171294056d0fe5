// The help text and the options that the subcommands which play rounds have in common.
import { Option } from 'commander';
import { BOTS } from '../core/ai/roster';
import { DEPTH, PAPER_WEIGHT, WEIGHT } from '../core/ai/tuning';
import { SPECIALS } from '../core/rules/specials';

export const BOT_HELP = `
Bots: ${BOTS.map(({ name }) => name).join(', ')}
  :depth=N   the seat's own move-depth cap, ${DEPTH.min} to ${DEPTH.max}
  :weight=N  for the paper's A*, h = N * (5 - x): ${WEIGHT.min} to ${WEIGHT.max}, and ${PAPER_WEIGHT} in the paper
`;

export const rulesetOption = (): Option =>
  new Option(
    '--ruleset <NAME>',
    'quick, in which every run sends two more marbles, or classic (default: classic)',
  );

export const specialsOption = (): Option =>
  new Option('--specials [NAMES]', `special marbles: any of ${SPECIALS.join(',')}`).preset('all');

// Puts an experiment's findings into words and tables, for the page, the terminal and the plot.

import { DEFAULT_DEPTH } from '../ai/plan';
import { plannerOf } from '../ai/roster';
import { describeHeuristic, describeTuning } from '../ai/tuning';
import { quote } from '../common/input-error';
import { counted, formatCount, percent } from '../common/words';
import { formatPlayer, playerTitle } from '../match/settings';
import { RULESET_TITLES } from '../rules/ruleset';
import type { Design } from './design';
import type { Findings } from './findings';
import { VARIABLES } from './variables';

export function describeDesign(
  { vary, bot, boards, rival }: Design,
  rivalTitle = playerTitle(rival),
): string {
  const { noun } = VARIABLES[vary];
  return boards === null
    ? `How often ${playerTitle(bot)} beats ${rivalTitle}, by ${noun}`
    : `How ${playerTitle(bot)} searches, by ${noun}`;
}

/** The bot's tuning, less the part that is varied. */
export const describeFixedTuning = ({ bot, vary }: Design): string[] =>
  describeTuning({ ...bot, [vary]: undefined });

export function describeMethod(findings: Findings): string[] {
  const { design, tried } = findings;
  if (findings.kind === 'rounds') {
    const specials = design.specials.length > 0 ? `, with ${design.specials.join(', ')}` : '';
    return [
      `${counted(tried, 'round')} at each value, under the ${RULESET_TITLES[design.ruleset]} rules, on ${design.rows} rows${specials}.`,
      `Seed ${quote(design.seed)}.`,
      `The first value is ${findings.rows[0].bot} against ${formatPlayer(design.rival)}.`,
      'A draw is half a win, and the band is the 95% interval.',
    ];
  }
  const { boards } = findings.rows[0];
  const leftOut =
    boards < tried
      ? `, leaving out ${formatCount(tried - boards)} with no match within ${DEFAULT_DEPTH} keys`
      : '';
  const colours = plannerOf(design.bot.name) === 'paper' ? ['Nodes are summed over five colours.'] : [];
  const fixed = describeFixedTuning(design).map((tuning) => `, with ${tuning}`);
  return [
    `${counted(boards, 'board')}${fixed.join('')}${leftOut}.`,
    'Keys are the mean over those solved.',
    ...colours,
  ];
}

const whole = (count: number): string => formatCount(Math.round(count));
const orDash = (measure: number | null, format: (measure: number) => string): string =>
  measure === null ? '–' : format(measure);

/** A row of headings, then one for each value. */
export function tableOf(findings: Findings): string[][] {
  const { vary } = findings.design;
  const named = (value: number): string[] => [
    String(value),
    ...(vary === 'weight' ? [describeHeuristic(value)] : []),
  ];
  const names = { delay: ['delay, ms'], depth: ['depth'], weight: ['weight', 'h'] }[vary];
  if (findings.kind === 'rounds') {
    return [
      [...names, 'win rate', '95% interval', 'nodes a plan'],
      ...findings.rows.map(({ value, winRate, interval, nodesPerPlan }) => [
        ...named(value),
        percent(winRate),
        interval.map(percent).join(' to '),
        whole(nodesPerPlan),
      ]),
    ];
  }
  return [
    [...names, 'solved', 'keys', 'shortest', 'nodes'],
    ...findings.rows.map(({ value, solved, keys, shortest, nodes }) => [
      ...named(value),
      whole(solved),
      orDash(keys, (mean) => mean.toFixed(2)),
      orDash(shortest, percent),
      orDash(nodes, whole),
    ]),
  ];
}

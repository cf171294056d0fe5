// Puts an experiment's findings into words and tables, for the page, the terminal and the plot.

import { DEFAULT_DEPTH } from '../ai/plan';
import { describeTuning, formulaOfWeight, takesHeuristic } from '../ai/tuning';
import { quote } from '../common/input-error';
import { counted, formatCount, percent } from '../common/words';
import { formatPlayer, playerTitle } from '../match/settings';
import { RULESET_TITLES } from '../rules/ruleset';
import type { Design, Point } from './design';
import type { BoardFigures, Findings } from './findings';
import { setsHeuristic, VARIABLES, type Value, type VariableName } from './variables';

export function describeDesign(
  { vary, by, bot, boards, rival }: Design,
  rivalTitle = playerTitle(rival),
): string {
  const noun = VARIABLES[vary].noun + (by === null ? '' : ` and ${VARIABLES[by].noun}`);
  return boards === null
    ? `How often ${playerTitle(bot)} beats ${rivalTitle}, by ${noun}`
    : `How ${playerTitle(bot)} searches, by ${noun}`;
}

/** The bot's tuning, less the parts that are varied. */
export const describeFixedTuning = ({ bot, vary, by }: Design): string[] =>
  describeTuning({
    ...bot,
    ...([vary, by].includes('depth') && { depth: undefined }),
    ...([vary, by].some(setsHeuristic) && { heuristic: undefined, weight: undefined }),
  });

/** Such as "depth cap 6", or "h = 3 − x". */
export const describeValue = (name: VariableName, value: Value): string =>
  name === 'heuristic' ? `h = ${value}` : `${VARIABLES[name].noun} ${value}`;

export const describePoint = ({ vary, by }: Design, { value, byValue = '' }: Point): string =>
  describeValue(vary, value) + (by === null ? '' : ` and ${describeValue(by, byValue)}`);

export function describeMethod(findings: Findings): string[] {
  const { design, tried } = findings;
  if (findings.kind === 'rounds') {
    const specials = design.specials.length > 0 ? `, with ${design.specials.join(', ')}` : '';
    return [
      `${counted(tried, 'round')} at each value, under the ${RULESET_TITLES[design.ruleset]} rules, on ${design.rows} rows${specials}.`,
      `Seed ${quote(design.seed)}.`,
      `The first value is ${findings.rows[0].bot} against ${formatPlayer(design.rival)}.`,
      'A draw is half a win, and the shading is the 95% interval.',
    ];
  }
  const { boards } = findings.rows[0];
  const leftOut =
    boards < tried
      ? `, leaving out ${formatCount(tried - boards)} with no match within ${DEFAULT_DEPTH} keys`
      : '';
  const colours = takesHeuristic(design.bot.name) ? ['Nodes are summed over five colours.'] : [];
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

export const BOARD_HEADINGS = ['keys', 'shortest', 'median nodes', 'mean nodes'];

/** The cells under BOARD_HEADINGS. */
export const boardCells = ({
  keys,
  shortest,
  medianNodes,
  nodes,
}: Omit<BoardFigures, 'boards' | 'solved'>): string[] => [
  orDash(keys, (mean) => mean.toFixed(2)),
  orDash(shortest, percent),
  orDash(medianNodes, whole),
  orDash(nodes, whole),
];

/** A row of headings, then one for each point. */
export function tableOf(findings: Findings): string[][] {
  const { vary, by } = findings.design;
  const variables = by === null ? [vary] : [vary, by];
  const names = variables.flatMap((name) => [VARIABLES[name].heading, ...(name === 'weight' ? ['h'] : [])]);
  const named = ({ value, byValue }: Point): string[] =>
    variables.flatMap((name) => {
      const own = name === vary ? value : byValue;
      return [String(own), ...(name === 'weight' ? [formulaOfWeight(Number(own))] : [])];
    });
  if (findings.kind === 'rounds') {
    return [
      [...names, 'win rate', '95% interval', 'nodes a plan'],
      ...findings.rows.map((row) => [
        ...named(row),
        percent(row.winRate),
        row.interval.map(percent).join(' to '),
        orDash(row.nodesPerPlan, whole),
      ]),
    ];
  }
  return [
    [...names, 'solved', ...BOARD_HEADINGS],
    ...findings.rows.map((row) => [...named(row), whole(row.solved), ...boardCells(row)]),
  ];
}

import { BATCHES, playBatchOnThreads, rateBot } from '../../../src/cli/rate/rate-bot';
import { sumOf } from '../../../src/core/common/sum';
import { bot } from '../../../src/core/match/settings';
import { roundDelay } from '../../../src/core/rating/scale';
import { rungsUnder } from '../../../src/core/rating/words';
import type { Ruleset } from '../../../src/core/rules/ruleset';
import { runJobs } from '../../jobs';
import { drawStandIns } from '../../simulation/stand-in';
import type { Figure } from '../figure';
import type { Matchmaking } from '../matchmaking';
import type { Scope } from '../scope';

/** Classic rounds are several times longer, so fewer stand-ins play them. */
const STAND_INS: Record<Ruleset, number> = { quick: 60, classic: 18 };
const ROUNDS = 40;

type Check = (tried: Matchmaking) => boolean;

const winsBetween =
  (field: 'inARow' | 'afterTwo' | 'afterSpeedUp', least: number, most: number): Check =>
  (tried) =>
    tried[field] >= least && tried[field] <= most;

const countOf = (label: string, some: readonly Matchmaking[], check: Check): Figure => ({
  label,
  value: `${some.filter(check).length} of ${some.length}`,
});

async function matchmakingFigures(ruleset: Ruleset, count: number, rounds: number): Promise<Figure[]> {
  // These stand-ins are not the ones that the model was fitted to, which are drawn from the seed `calibrate`.
  const standIns = drawStandIns('bench', count, 260, 2050);
  const tried = await runJobs(`Stand-ins, ${ruleset}`, count, (jobs, index) =>
    jobs.checkMatchmaking(standIns[index], ruleset, `bench ${index}`, rounds),
  );
  const builders = tried.filter((_, index) => ['chains', 'bursts'].includes(standIns[index].style));
  const truths = tried.map(({ trueMs }) => roundDelay(trueMs));
  const errors = tried.flatMap(({ chanceErrors }) => chanceErrors.map(Math.abs));
  const [evenInARow, evenAfterTwo] = [winsBetween('inARow', 0.35, 0.65), winsBetween('afterTwo', 0.2, 0.8)];
  return [
    {
      label: 'the even delays of the stand-ins',
      value: `${Math.min(...truths)} to ${Math.max(...truths)} ms`,
    },
    countOf(`win 35 to 65% of ${rounds} rounds in a row`, tried, evenInARow),
    countOf('the same, of the chain builders', builders, evenInARow),
    countOf('win 20 to 80% against the opponent picked after two rounds', tried, evenAfterTwo),
    countOf('the same, of the chain builders', builders, evenAfterTwo),
    countOf(
      'win 20 to 80%, five rounds after becoming a third faster',
      tried,
      winsBetween('afterSpeedUp', 0.2, 0.8),
    ),
    {
      label: 'the chance shown: mean error',
      value: (100 * sumOf(errors, (error) => error)) / errors.length,
      unit: 'points',
    },
    countOf(
      'the interval after three rounds holds the even delay',
      tried,
      ({ interval: [low, high], trueMs }) => low <= trueMs && trueMs <= high,
    ),
  ];
}

async function figuresUnder(ruleset: Ruleset, small: boolean): Promise<Figure[]> {
  const matched = await (small
    ? matchmakingFigures(ruleset, 3, 3)
    : matchmakingFigures(ruleset, STAND_INS[ruleset], ROUNDS));
  const { evenMs } = await rateBot(
    playBatchOnThreads(bot('paper@600'), ruleset),
    ruleset,
    'bench',
    small ? [2, 2] : BATCHES,
  );
  const levels = rungsUnder(ruleset).map((rung) => roundDelay(rung.evenMs));
  return [
    ...matched,
    { label: 'rate paper@600', value: Math.round(evenMs), unit: 'ms' },
    { label: 'the even delays of the levels', value: `${levels.join(', ')} ms` },
  ].map((figure) => ({ ...figure, label: `${ruleset}, ${figure.label}` }));
}

export async function rating({ small, rulesets }: Scope): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const ruleset of rulesets) figures.push(...(await figuresUnder(ruleset, small)));
  return figures;
}

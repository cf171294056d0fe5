import { BATCHES, playBatchOnThreads, rateBot } from '../../../src/cli/rate/rate-bot';
import { LEVELS } from '../../../src/core/ai/roster';
import { bot } from '../../../src/core/match/settings';
import { evenDelayOf, roundDelay } from '../../../src/core/rating/scale';
import { runJobs } from '../../jobs';
import { drawStandIns } from '../../simulation/stand-in';
import type { Figure } from '../figure';
import type { Matchmaking } from '../matchmaking';

const share = (passed: readonly boolean[]): number => passed.filter(Boolean).length / passed.length;
const isEven = (winRate: number): boolean => winRate >= 0.3 && winRate <= 0.7;

async function matchmakingFigures(count: number, rounds: number): Promise<Figure[]> {
  // These stand-ins are not the ones that the model was fitted to, which are drawn from the seed `calibrate`.
  const standIns = drawStandIns('bench', count, 260, 2050);
  const tried = await runJobs('Stand-ins', count, (jobs, index) =>
    jobs.checkMatchmaking(standIns[index], `bench ${index}`, rounds),
  );
  const ofKind = (builds: boolean): Matchmaking[] =>
    tried.filter((_, index) => ['chains', 'bursts'].includes(standIns[index].style) === builds);
  const evenShare = (some: Matchmaking[]): number => share(some.map(({ afterThree }) => isEven(afterThree)));
  const truths = tried.map(({ trueMs }) => roundDelay(trueMs));
  const errors = tried.flatMap(({ chanceErrors }) => chanceErrors.map(Math.abs));
  return [
    { label: 'stand-ins', value: count },
    { label: 'their even delays', value: `${Math.min(...truths)} to ${Math.max(...truths)} ms` },
    {
      label: 'after one round: win 20 to 80%',
      value: share(tried.map(({ afterOne }) => afterOne >= 0.2 && afterOne <= 0.8)),
      unit: '%',
    },
    { label: 'after three rounds: win 30 to 70%', value: evenShare(tried), unit: '%' },
    { label: 'of those that build no chains', value: evenShare(ofKind(false)), unit: '%' },
    { label: 'of the chain builders', value: evenShare(ofKind(true)), unit: '%' },
    {
      label: 'five rounds after becoming a third faster: win 30 to 70%',
      value: share(tried.map(({ afterSpeedUp }) => isEven(afterSpeedUp))),
      unit: '%',
    },
    {
      label: 'the chance in set-up: mean error',
      value: (100 * errors.reduce((sum, error) => sum + error)) / errors.length,
      unit: 'points',
    },
    {
      label: 'the interval after three rounds holds the even delay',
      value: share(tried.map(({ interval: [low, high], trueMs }) => low <= trueMs && trueMs <= high)),
      unit: '%',
    },
  ];
}

export async function rating(quick: boolean): Promise<Figure[]> {
  const matched = await (quick ? matchmakingFigures(3, 3) : matchmakingFigures(48, 120));
  const start = performance.now();
  const { evenMs } = await rateBot(playBatchOnThreads(bot('paper@600')), 'bench', quick ? [2, 2] : BATCHES);
  const seconds = (performance.now() - start) / 1000;
  return [
    ...matched,
    { label: 'rate paper@600', value: Math.round(evenMs), unit: 'ms' },
    { label: 'rate paper@600: time', value: seconds, unit: 's' },
    ...LEVELS.map(({ name }) => ({
      label: `even delay of ${name}`,
      value: roundDelay(evenDelayOf(bot(name))),
      unit: 'ms',
    })),
  ];
}

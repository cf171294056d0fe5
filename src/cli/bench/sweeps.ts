// How a sweep's time grows with its rounds, and shrinks with cores.
import { availableParallelism } from 'node:os';
import { readDesign, USUAL_ROUNDS } from '../../core/sweep/design';
import { trialsOf } from '../../core/sweep/trials';
import { VARIABLES } from '../../core/sweep/variables';
import { runTrials } from '../pool';
import { allOf, atLeast, type Figure, under } from './section';

const FIELDS = {
  vary: 'delay',
  values: VARIABLES.delay.usualValues.join(),
  p1: 'paper',
  p2: 'novice',
  seed: 'bench',
};

interface Run {
  trials: number;
  seconds: number;
  results: string;
}

/** The time includes starting the threads. */
async function timeSweep(rounds: number, threads: number): Promise<Run> {
  const trials = trialsOf(readDesign({ ...FIELDS, rounds: String(rounds) }, '--'), []);
  const start = performance.now();
  const results = await runTrials(trials, { threads });
  return {
    trials: trials.length,
    seconds: (performance.now() - start) / 1000,
    results: JSON.stringify(results),
  };
}

export async function sweeps(quick: boolean): Promise<Figure[]> {
  const usualRounds = quick ? 1 : USUAL_ROUNDS;
  const [usual, triple, tenfold] = [
    await timeSweep(usualRounds, 2),
    await timeSweep(3 * usualRounds, 2),
    await timeSweep(10 * usualRounds, 2),
  ];
  const alone = await timeSweep(10 * usualRounds, 1);
  const perRound = ({ seconds, trials }: Run): number => seconds / trials;
  return [
    { label: 'cores', value: availableParallelism() },
    ...[usual, triple, tenfold].map(({ trials, seconds }) => ({
      label: `${trials} rounds on two threads`,
      value: seconds,
      unit: 's',
    })),
    { label: `${alone.trials} rounds on one thread`, value: alone.seconds, unit: 's' },
    under('time a round at ten times the size, against the usual', perRound(tenfold) / perRound(usual), 1.2),
    atLeast('speed of two threads, against one', alone.seconds / tenfold.seconds, 1.6),
    allOf('one thread and two give the same results', [alone.results === tenfold.results]),
  ];
}

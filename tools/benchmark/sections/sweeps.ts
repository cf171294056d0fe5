// Measures how a sweep's time grows with its rounds, and shrinks with more cores.

import { availableParallelism } from 'node:os';
import { median } from '../../../src/core/common/median';
import { readDesign, USUAL_ROUNDS } from '../../../src/core/sweep/design';
import { trialsOf } from '../../../src/core/sweep/trials';
import { VARIABLES } from '../../../src/core/sweep/variables';
import { runJobs } from '../../jobs';
import { allOf, type Figure } from '../figure';
import type { Scope } from '../scope';

const FIELDS = {
  vary: 'delay',
  values: VARIABLES.delay.usualValues.join(),
  p1: 'paper',
  p2: 'novice',
  seed: 'bench',
};

const PASSES = 3;

interface Timing {
  trials: number;
  seconds: number;
  results: string;
}

/** The time includes starting the threads. */
async function timeSweep(rounds: number, threads: number): Promise<Timing> {
  const trials = trialsOf(readDesign({ ...FIELDS, rounds: String(rounds) }, '--'), []);
  const start = performance.now();
  const results = await runJobs(
    'Rounds',
    trials.length,
    (jobs, index) => jobs.runTrial(trials[index]),
    threads,
  );
  return {
    trials: trials.length,
    seconds: (performance.now() - start) / 1000,
    results: JSON.stringify(results),
  };
}

export async function sweeps({ small }: Scope): Promise<Figure[]> {
  const rounds = small ? 1 : USUAL_ROUNDS;
  // A shared machine's speed drifts, so the three sweeps take turns, and each ratio compares timings from one pass.
  const passes: Record<'usual' | 'tenfold' | 'alone', Timing>[] = [];
  while (passes.length < (small ? 1 : PASSES)) {
    passes.push({
      usual: await timeSweep(rounds, 2),
      tenfold: await timeSweep(10 * rounds, 2),
      alone: await timeSweep(10 * rounds, 1),
    });
  }
  const timeOf = (name: keyof (typeof passes)[number], threads: string): Figure => ({
    label: `${passes[0][name].trials} rounds on ${threads}`,
    value: median(passes.map((pass) => pass[name].seconds)),
    unit: 's',
  });
  const growth = median(passes.map(({ usual, tenfold }) => tenfold.seconds / usual.seconds));
  const gain = median(passes.map(({ tenfold, alone }) => alone.seconds / tenfold.seconds));
  return [
    { label: 'cores', value: availableParallelism() },
    timeOf('usual', 'two threads'),
    timeOf('tenfold', 'two threads'),
    timeOf('alone', 'one thread'),
    { label: 'time for ten times the rounds, against the usual', value: growth },
    { label: 'speed of two threads, against one', value: gain },
    allOf(
      'one thread and two give the same results',
      passes.map(({ tenfold, alone }) => alone.results === tenfold.results),
    ),
  ];
}

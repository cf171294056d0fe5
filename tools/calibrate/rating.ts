// Fits the rating's model to rounds that stand-ins and bots have played against the paper's A*.

import { negativeLogLikelihood, posteriorSkill } from '../../src/cli/rate/posterior';
import type { Model } from '../../src/core/rating/model';
import { type PlayStats, sumStats } from '../../src/core/rating/play-stats';
import type { RatedRound } from '../../src/core/rating/rated-round';
import { skillFromStats } from '../../src/core/rating/scale';
import type { Subject } from '../simulation/stand-in-rounds';

export interface Sample {
  subject: Subject;
  rounds: RatedRound[];
}

const FIRST_GUESS = { burstWorth: 0, burstWorthByDelay: 0, slope: 8, slopeByDelay: 0, slopeByBursts: 0 };
const UNKNOWNS = Object.keys(FIRST_GUESS) as (keyof typeof FIRST_GUESS)[];

/** Minimises `cost` by coordinate descent. It moves one unknown at a time, and halves the step when no move helps. */
function descend(start: Model, cost: (model: Model) => number): Model {
  let best = { model: start, cost: cost(start) };
  for (let step = 0.256; step >= 0.001; ) {
    const before = best;
    for (const name of UNKNOWNS) {
      for (const change of [step, -step]) {
        const model = { ...best.model, [name]: best.model[name] + change };
        const tried = { model, cost: cost(model) };
        if (tried.cost < best.cost) best = tried;
      }
    }
    if (best === before) step /= 2;
  }
  return best.model;
}

const playOf = (samples: readonly Sample[]): PlayStats => sumStats(samples.flatMap(({ rounds }) => rounds));

export function fitModel(samples: readonly Sample[]): Model {
  const bots = (name: string): Sample[] =>
    samples.filter(({ subject }) => subject.kind === 'bot' && subject.name === name);
  const [paper, exact, masters] = [playOf(bots('paper')), playOf(bots('exact')), bots('master')];
  masters.sort((a, b) => a.subject.stepMs - b.subject.stepMs);
  const measured: Model = {
    ...FIRST_GUESS,
    keysAClear: { paper: paper.keys / paper.clears, exact: exact.keys / exact.clears },
    master: { stepMs: [], evenMs: [] },
    plainYield: (paper.cleared + paper.sent) / paper.clears,
  };
  const pooled = samples.map(({ rounds }) => ({ rounds, play: sumStats(rounds) }));
  const fitted = descend(measured, (model) =>
    pooled.reduce(
      (sum, { rounds, play }) => sum + negativeLogLikelihood(skillFromStats(play, model), rounds, model),
      0,
    ),
  );
  const byResults = ({ rounds }: Sample): number =>
    posteriorSkill({ ...skillFromStats(sumStats(rounds), fitted), standardDeviation: 1 }, rounds, fitted)
      .evenMs;
  const master = {
    stepMs: masters.map(({ subject }) => subject.stepMs),
    evenMs: masters.map(byResults),
  };
  return { ...fitted, master };
}

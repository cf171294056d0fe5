// Fits the rating's model to rounds that stand-ins and bots have played against the paper's A*.

import { negativeLogLikelihood, posteriorSkill } from '../../src/cli/rate/posterior';
import { sumOf } from '../../src/core/common/sum';
import type { ClearCost, Model } from '../../src/core/rating/model';
import { sumStats } from '../../src/core/rating/play-stats';
import { skillFromStats } from '../../src/core/rating/scale';
import type { Ruleset } from '../../src/core/rules/ruleset';
import { msToTicks, ticksToMs } from '../../src/core/rules/timing';
import type { Sample } from './samples';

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

/** What an average clear took, for some bots that share a planner. */
function clearCostOf(bots: readonly Sample[]): ClearCost {
  const { keys, clears, ticks, lookTicks } = sumStats(bots.flatMap(({ rounds }) => rounds));
  const stepTicks = sumOf(bots, ({ subject, rounds }) => {
    const play = sumStats(rounds);
    return (play.keys - play.clears) * msToTicks(subject.stepMs);
  });
  // Whatever time is not spent looking, or between the keys of a clear, is spent on the chain.
  return { keys: keys / clears, chainMs: ticksToMs(ticks - lookTicks - stepTicks) / clears };
}

/** How far the even delay of a `master` may lie from what its statistics suggest, as a share. */
const MASTER_DEVIATION = 0.1;

export function fitModel(samples: readonly Sample[], ruleset: Ruleset): Model {
  const [papers, exacts, masters] = ['paper', 'exact', 'master'].map((name) =>
    samples.filter(({ subject }) => subject.kind === 'bot' && subject.name === name),
  );
  const plain = sumStats(papers.flatMap(({ rounds }) => rounds));
  const measured: Model = {
    ...FIRST_GUESS,
    clears: { paper: clearCostOf(papers), exact: clearCostOf(exacts), master: clearCostOf(masters) },
    master: { stepMs: [], evenMs: [] },
    plainYield: (plain.cleared + plain.sent) / plain.clears,
  };
  const pooled = samples.map(({ rounds }) => ({ rounds, play: sumStats(rounds) }));
  const fitted = descend(measured, (model) =>
    sumOf(pooled, ({ rounds, play }) =>
      negativeLogLikelihood(skillFromStats(play, ruleset, model), rounds, model),
    ),
  );
  const byResults = ({ rounds }: Sample): number => {
    const guess = skillFromStats(sumStats(rounds), ruleset, fitted);
    return posteriorSkill({ ...guess, standardDeviation: MASTER_DEVIATION }, rounds, fitted).evenMs;
  };
  return {
    ...fitted,
    master: { stepMs: masters.map(({ subject }) => subject.stepMs), evenMs: masters.map(byResults) },
  };
}

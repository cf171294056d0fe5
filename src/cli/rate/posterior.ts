import { MODELS, type Model } from '../../core/rating/model';
import type { RatedRound } from '../../core/rating/rated-round';
import { chanceOf, EVEN_MS, type Skill } from '../../core/rating/scale';

type Results = readonly Pick<RatedRound, 'result'>[];

/** The negative log likelihood of the results, for a player whose skill is exactly the given one. */
export function negativeLogLikelihood(
  skill: Skill,
  rounds: Results,
  model: Model = MODELS[skill.ruleset],
): number {
  return rounds.reduce((sum, { result }) => {
    if (result === null) return sum;
    const chance = chanceOf({ ...skill, standardDeviation: 0 }, result.againstMs, model);
    return sum - result.score * Math.log(chance + 1e-9) - (1 - result.score) * Math.log(1 - chance + 1e-9);
  }, 0);
}

const GRID_POINTS = 2000;

/**
 * Updates a first guess at a player's skill with the results of many rounds, assuming that the skill never changes. It
 * evaluates the posterior on a grid over the logarithm of the even delay, and takes its mean and deviation.
 */
export function posteriorSkill(guess: Skill, rounds: Results, model: Model = MODELS[guess.ruleset]): Skill {
  const points = Array.from({ length: GRID_POINTS + 1 }, (_, index) => {
    const evenMs = EVEN_MS.min * (EVEN_MS.max / EVEN_MS.min) ** (index / GRID_POINTS);
    const stray = Math.log(evenMs / guess.evenMs) / guess.standardDeviation;
    return {
      log: Math.log(evenMs),
      surprise: stray ** 2 / 2 + negativeLogLikelihood({ ...guess, evenMs }, rounds, model),
    };
  });
  const least = Math.min(...points.map(({ surprise }) => surprise));
  const total = (of: (log: number) => number): number =>
    points.reduce((sum, { log, surprise }) => sum + of(log) * Math.exp(least - surprise), 0);
  const weight = total(() => 1);
  const mean = total((log) => log) / weight;
  return {
    ...guess,
    evenMs: Math.exp(mean),
    standardDeviation: Math.sqrt(total((log) => (log - mean) ** 2) / weight),
  };
}

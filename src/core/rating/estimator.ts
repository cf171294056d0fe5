// Estimates a player's even delay (see scale.ts), round by round. The statistics of their recent play give a first
// estimate, and their wins and losses correct it.

import { clamp } from '../common/range';
import type { Ruleset } from '../rules/ruleset';
import { NO_STATS, type PlayStats, sumStats } from './play-stats';
import type { RatedRound } from './rated-round';
import { chanceOf, EVEN_MS, type Skill, skillFromStats, slopeAt } from './scale';

/** A player has one rating, which rounds of both rule sets feed. As a skill, it holds for the rule set last played. */
export interface Rating extends Skill {
  /** The sums of the player's statistics so far, with older rounds counting for less. */
  form: PlayStats;
  /** What the player's results add to the logarithm of the even delay that their statistics give. */
  correction: number;
  /** The variance of `correction`. */
  variance: number;
  /** The last round was far slower than the player's form, and was set aside. */
  offRound: boolean;
}

/** Each new round multiplies the weight of those before it by this. */
const MEMORY = 0.8;
/** Two standard deviations, as shares of the mean: of one clear's time, and of a player's pace between rounds. */
const CLEAR_NOISE = 0.55;
const ROUND_NOISE = 0.04;
/** A change of pace of this many standard deviations halves the memory. */
const TELLING_CHANGE = 2.5;
const OFF_ROUND_CHANGE = 3;
/** Three standard deviations of the correction: its first value, its drift in each round, and its upper limit. */
const FIRST_MISFIT = 0.04;
const DRIFT = 0.012;
const MOST_MISFIT = 0.07;

const UNRATED = { form: NO_STATS, correction: 0, variance: FIRST_MISFIT ** 2, offRound: false };

/** How much slower a round's clears were than the player's form, in standard deviations. It is negative if quicker. */
function slowdown(form: PlayStats, round: PlayStats): number {
  if (form.clears === 0) return 0;
  const noise = Math.sqrt(CLEAR_NOISE ** 2 * (1 / form.clears + 1 / round.clears) + ROUND_NOISE ** 2);
  return Math.log(round.ticks / round.clears / (form.ticks / form.clears)) / noise;
}

function ratingOf(form: PlayStats, correction: number, variance: number, ruleset: Ruleset): Rating {
  const { evenMs, standardDeviation, bursts } = skillFromStats(form, ruleset);
  return {
    ruleset,
    evenMs: clamp(evenMs * Math.exp(correction), EVEN_MS),
    standardDeviation: Math.sqrt(standardDeviation ** 2 + variance),
    bursts,
    form,
    correction,
    variance,
    offRound: false,
  };
}

/** What a rating says of the player's skill under a rule set, whichever they last played. */
export const ratingUnder = ({ form, correction, variance, offRound }: Rating, ruleset: Ruleset): Rating => ({
  ...ratingOf(form, correction, variance, ruleset),
  offRound,
});

export function afterRound(before: Rating | null, round: RatedRound): Rating {
  const { form, correction, variance, offRound } = before ?? UNRATED;
  const change = slowdown(form, round);
  // One very slow round is set aside: nobody is quick by accident, but anyone can be distracted once.
  if (before !== null && change > OFF_ROUND_CHANGE && !offRound)
    return { ...ratingUnder(before, round.ruleset), offRound: true };
  const kept = sumStats([form], MEMORY / (1 + (change / TELLING_CHANGE) ** 4));
  const played = ratingOf(sumStats([kept, round]), correction, variance, round.ruleset);
  if (round.result === null) return played;

  // One step of a Kalman filter on the logistic curve, as in Glicko.
  const slope = slopeAt(played);
  const chance = chanceOf(played, round.result.againstMs);
  const narrowed = 1 / (1 / variance + slope ** 2 * chance * (1 - chance));
  const corrected = correction - narrowed * slope * (round.result.score - chance);
  return ratingOf(played.form, corrected, Math.min(MOST_MISFIT ** 2, narrowed + DRIFT ** 2), round.ruleset);
}

/** The rating after all the rounds, which come oldest first. It is null if there are none. */
export const rate = (rounds: readonly RatedRound[]): Rating | null =>
  rounds.reduce<Rating | null>(afterRound, null);

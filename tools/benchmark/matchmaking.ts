// Measures how well the rating picks opponents for one stand-in, for the benchmark's rating section. It runs in a
// worker thread.

import { posteriorSkill } from '../../src/cli/rate/posterior';
import { rateFirstSeat } from '../../src/cli/rate/rated-rounds';
import { findBot } from '../../src/core/ai/roster';
import { type Bot, bot } from '../../src/core/match/settings';
import { rate } from '../../src/core/rating/estimator';
import { evenOpponent } from '../../src/core/rating/opponent';
import { pointsOf, type RatedRound } from '../../src/core/rating/rated-round';
import { chanceAgainst, evenDelayOf, intervalOf, roundDelay, type Skill } from '../../src/core/rating/scale';
import { rungsUnder } from '../../src/core/rating/words';
import type { Ruleset } from '../../src/core/rules/ruleset';
import type { StandIn } from '../simulation/stand-in';
import { playAgainstBot } from '../simulation/stand-in-rounds';

export interface Matchmaking {
  /** The stand-in's win rate over its first rounds of Play, in which the opponent adapts after every round. */
  inARow: number;
  /** Its win rate against the opponent that Play picked for it after two rounds. */
  afterTwo: number;
  /** The same win rate, five rounds after the stand-in became a third faster. */
  afterSpeedUp: number;
  /** The rating's 95% interval for the even delay after three rounds, in milliseconds. */
  interval: [number, number];
  /** For each of three opponents, the chance of winning that was shown after the rounds in a row, less the real win rate. */
  chanceErrors: number[];
  /** The stand-in's true even delay, from the results of its many rounds against the paper's A* with no pause. */
  trueMs: number;
}

/** Fewer rounds are played against `master`, because they take twenty times as long. */
const MOST_MASTER_ROUNDS = 20;
/** The opponent's step delays at which the chance of winning is tested, as multiples of the even delay. */
const SLIDER = [1 / 1.15, 1.15];

function nearestLevel({ evenMs, ruleset }: Skill): Bot {
  const distance = (rung: { evenMs: number }): number => Math.abs(Math.log(rung.evenMs / evenMs));
  return rungsUnder(ruleset).sort((a, b) => distance(a) - distance(b))[0].level;
}

/** The stand-in plays `rounds` rounds of Play in a row. Each win rate against one opponent takes as many again. */
export async function checkMatchmaking(
  standIn: StandIn,
  ruleset: Ruleset,
  seed: string,
  rounds: number,
): Promise<Matchmaking> {
  let matches = 0;
  const history: RatedRound[] = [];
  const plainResults: Pick<RatedRound, 'result'>[] = [];

  const play = async (player: StandIn, opponent: Bot): Promise<{ score: number; rated: RatedRound[] }> => {
    const match = await playAgainstBot(player, opponent, ruleset, `${seed} ${matches++}`);
    const score = pointsOf(match.rounds[0], 0);
    if (player === standIn && opponent.name === 'paper' && opponent.pauseMs === 0)
      plainResults.push({ result: { score, againstMs: evenDelayOf(opponent, ruleset) } });
    return { score, rated: rateFirstSeat([match]) };
  };
  /** Plays rounds of Play, and returns the points won in them. */
  const visit = async (player: StandIn, count: number): Promise<number> => {
    let points = 0;
    for (let round = 0; round < count; round++) {
      const { score, rated } = await play(player, evenOpponent(rate(history)));
      points += score;
      history.push(...rated);
    }
    return points;
  };
  const winRate = async (player: StandIn, opponent: Bot): Promise<number> => {
    const count =
      findBot(opponent.name)?.planner === 'master' ? Math.min(rounds, MOST_MASTER_ROUNDS) : rounds;
    let points = 0;
    for (let round = 0; round < count; round++) points += (await play(player, opponent)).score;
    return points / count;
  };
  const rating = (): Skill => {
    const latest = rate(history);
    if (latest === null) throw new Error(`No round of ${seed} could be rated`);
    return latest;
  };

  let points = await visit(standIn, 2);
  const afterTwo = await winRate(standIn, evenOpponent(rate(history)));
  points += await visit(standIn, 1);
  const interval = intervalOf(rating());
  points += await visit(standIn, rounds - 3);
  const settled = rating();
  const chanceErrors: number[] = [];
  const slid = SLIDER.map((factor) => ({ ...bot('paper'), stepMs: roundDelay(factor * settled.evenMs) }));
  for (const opponent of [...slid, nearestLevel(settled)])
    chanceErrors.push(chanceAgainst(settled, opponent) - (await winRate(standIn, opponent)));
  const faster = { ...standIn, stepMs: 0.75 * standIn.stepMs, pauseMs: 0.75 * standIn.pauseMs };
  await visit(faster, 5);
  const afterSpeedUp = await winRate(faster, evenOpponent(rating()));
  const trueMs = posteriorSkill({ ...settled, standardDeviation: 1 }, plainResults).evenMs;
  return { inARow: points / rounds, afterTwo, afterSpeedUp, interval, chanceErrors, trueMs };
}

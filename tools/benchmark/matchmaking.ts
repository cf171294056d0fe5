// Measures how well the rating picks opponents for one stand-in, for the benchmark's rating section. It runs in a
// worker thread.

import { posteriorSkill } from '../../src/cli/rate/posterior';
import { rateFirstSeat } from '../../src/cli/rate/rated-rounds';
import { findBot, LEVELS } from '../../src/core/ai/roster';
import { type Bot, bot } from '../../src/core/match/settings';
import { rate } from '../../src/core/rating/estimator';
import { evenOpponent } from '../../src/core/rating/opponent';
import { pointsOf, type RatedRound } from '../../src/core/rating/rated-round';
import { chanceAgainst, evenDelayOf, intervalOf, roundDelay, type Skill } from '../../src/core/rating/scale';
import type { StandIn } from '../simulation/stand-in';
import { playAgainstBot } from '../simulation/stand-in-rounds';

export interface Matchmaking {
  /** The stand-in's win rates against the opponent that Play picks for it after one round, and after three. */
  afterOne: number;
  afterThree: number;
  /** The same win rate, five rounds after the stand-in became a third faster. */
  afterSpeedUp: number;
  /** The rating's 95% interval for the even delay after three rounds, in milliseconds. */
  interval: [number, number];
  /** For each of three opponents, the chance of winning that match set-up would show, less the real win rate. */
  chanceErrors: number[];
  /** The stand-in's true even delay, from the results of its many rounds against the paper's A* with no pause. */
  trueMs: number;
}

/** Fewer rounds are played against `master`, because they take twenty times as long. */
const MOST_MASTER_ROUNDS = 40;
/** The opponent's step delays at which set-up's chance of winning is tested, as multiples of the even delay. */
const SLIDER = [1 / 1.15, 1.15];

function nearestLevel({ evenMs }: Skill): Bot {
  const distance = (level: Bot): number => Math.abs(Math.log(evenDelayOf(level) / evenMs));
  return LEVELS.map(({ name }) => bot(name)).sort((a, b) => distance(a) - distance(b))[0];
}

/** `afterThree` and `afterSpeedUp` are each measured over `rounds` rounds, and other win rates over a third of that. */
export async function checkMatchmaking(standIn: StandIn, seed: string, rounds: number): Promise<Matchmaking> {
  let matches = 0;
  const history: RatedRound[] = [];
  const plainResults: Pick<RatedRound, 'result'>[] = [];

  const visit = async (player: StandIn, count: number): Promise<Bot> => {
    for (let round = 0; round < count; round++)
      history.push(
        ...rateFirstSeat([await playAgainstBot(player, evenOpponent(rate(history)), `${seed} ${matches++}`)]),
      );
    return evenOpponent(rate(history));
  };
  const winRate = async (player: StandIn, opponent: Bot, wanted: number): Promise<number> => {
    const isMaster = findBot(opponent.name)?.planner === 'master';
    const count = Math.ceil(isMaster ? Math.min(wanted, MOST_MASTER_ROUNDS) : wanted);
    let points = 0;
    for (let round = 0; round < count; round++) {
      const score = pointsOf((await playAgainstBot(player, opponent, `${seed} ${matches++}`)).rounds[0], 0);
      points += score;
      if (player === standIn && opponent.name === 'paper' && opponent.pauseMs === 0)
        plainResults.push({ result: { score, againstMs: evenDelayOf(opponent) } });
    }
    return points / count;
  };

  const afterOne = await winRate(standIn, await visit(standIn, 1), rounds / 3);
  const afterThree = await winRate(standIn, await visit(standIn, 2), rounds);
  const rating = rate(history);
  if (rating === null) throw new Error(`No round of ${seed} could be rated`);
  const chanceErrors: number[] = [];
  const slid = SLIDER.map((factor) => ({ ...bot('paper'), stepMs: roundDelay(factor * rating.evenMs) }));
  for (const opponent of [...slid, nearestLevel(rating)])
    chanceErrors.push(chanceAgainst(rating, opponent) - (await winRate(standIn, opponent, rounds / 3)));
  const faster = { ...standIn, stepMs: 0.75 * standIn.stepMs, pauseMs: 0.75 * standIn.pauseMs };
  const afterSpeedUp = await winRate(faster, await visit(faster, 5), rounds);
  const trueMs = posteriorSkill({ ...rating, standardDeviation: 1 }, plainResults).evenMs;
  return { afterOne, afterThree, afterSpeedUp, interval: intervalOf(rating), chanceErrors, trueMs };
}

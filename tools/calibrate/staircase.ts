import { rateFirstSeat } from '../../src/cli/rate/rated-rounds';
import { bot } from '../../src/core/match/settings';
import { FIRST_OPPONENT } from '../../src/core/rating/opponent';
import type { RatedRound } from '../../src/core/rating/rated-round';
import { Playback } from '../../src/core/replay/playback';
import type { Ruleset } from '../../src/core/rules/ruleset';
import { ticksToMs } from '../../src/core/rules/timing';
import { playAgainstBot, type Subject } from '../simulation/stand-in-rounds';

/** The paper's A* clears about this many marbles for each step delay that passes. */
const CLEARED_A_STEP = 1.05;

/**
 * Plays the subject against the opponent that a new player gets, and then against the paper's A*, which speeds up after
 * it loses and slows down after it wins (a staircase procedure). The fitted model plays no part, so the rounds that it
 * is fitted to never depend on it.
 */
export async function climbStaircase(
  subject: Subject,
  ruleset: Ruleset,
  seed: string,
  count: number,
): Promise<RatedRound[]> {
  const first = await playAgainstBot(subject, FIRST_OPPONENT, ruleset, `${seed} 0`);
  // Only the model can say how strong a bot with a pause is, so the result of this round is left out.
  const rounds = rateFirstSeat([first]).map((round): RatedRound => ({ ...round, result: null }));
  const playback = Playback.of(first, 0);
  playback.seek(playback.ticks);
  let stepMs = (CLEARED_A_STEP * ticksToMs(playback.ticks)) / playback.round.sides[0].cleared;
  for (let number = 1; number < count; number++) {
    const opponent = { ...bot('paper'), stepMs: Math.round(stepMs) };
    const played = await playAgainstBot(subject, opponent, ruleset, `${seed} ${number}`);
    const { winner } = played.rounds[0];
    const stride = Math.max(0.08, 0.3 / Math.sqrt(number));
    if (winner !== null) stepMs *= Math.exp(winner === 1 ? -stride : stride);
    rounds.push(...rateFirstSeat([played]));
  }
  return rounds;
}

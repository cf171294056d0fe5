import { rateFirstSeat } from '../../src/cli/rate/rated-rounds';
import { bot } from '../../src/core/match/settings';
import { FIRST_OPPONENT } from '../../src/core/rating/opponent';
import type { RatedRound } from '../../src/core/rating/rated-round';
import { Playback } from '../../src/core/replay/playback';
import { ticksToMs } from '../../src/core/rules/timing';
import { playAgainstBot, type Subject } from '../simulation/stand-in-rounds';

/** The paper's A* clears and sends about this many marbles, added together, for each step delay that passes. */
const MARBLES_A_STEP = 1.55;

/**
 * Plays the subject against the opponent that a new player gets, and then against the paper's A*, which speeds up after
 * it loses and slows down after it wins (a staircase procedure). The fitted model plays no part, so the rounds that it
 * is fitted to never depend on it.
 */
export async function climbStaircase(subject: Subject, seed: string, rounds: number): Promise<RatedRound[]> {
  const matches = [await playAgainstBot(subject, FIRST_OPPONENT, `${seed} 0`)];
  const playback = Playback.of(matches[0], 0);
  playback.seek(playback.ticks);
  const { cleared, sent } = playback.round.sides[0];
  let stepMs = (MARBLES_A_STEP * ticksToMs(playback.ticks)) / (cleared + sent);
  while (matches.length < rounds) {
    const opponent = { ...bot('paper'), stepMs: Math.round(stepMs) };
    const played = await playAgainstBot(subject, opponent, `${seed} ${matches.length}`);
    const { winner } = played.rounds[0];
    const stride = Math.max(0.08, 0.3 / Math.sqrt(matches.length));
    if (winner !== null) stepMs *= Math.exp(winner === 1 ? -stride : stride);
    matches.push(played);
  }
  return rateFirstSeat(matches);
}

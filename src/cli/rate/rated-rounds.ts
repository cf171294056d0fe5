// The rounds that a bot is rated on. Each is a match of its own, with the rated player in the first seat.

import type { Think } from '../../core/match/bot-seat';
import { playRound, thinkBuiltIn } from '../../core/match/duel';
import { createRecord, type MatchRecord } from '../../core/match/record';
import { type Bot, createSettings } from '../../core/match/settings';
import { type RatedRound, rateRound } from '../../core/rating/rated-round';
import type { Ruleset } from '../../core/rules/ruleset';

export async function playRatedRound(
  rated: Bot,
  opponent: Bot,
  ruleset: Ruleset,
  seed: string,
  think: Think = thinkBuiltIn,
): Promise<MatchRecord> {
  const settings = createSettings(seed, [rated, opponent], { ruleset, series: 1 });
  return createRecord(settings, [(await playRound(settings, 1, think)).record]);
}

/** Rates the first seat in each of these one-round matches. Rounds with too little play are left out. */
export const rateFirstSeat = (matches: readonly MatchRecord[]): RatedRound[] =>
  matches.map((match) => rateRound(match, 0, 0)).filter((round) => typeof round !== 'string');

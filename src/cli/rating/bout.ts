import type { Think } from '../../core/match/bot-seat';
import { thinkBuiltIn } from '../../core/match/duel';
import type { Seating } from '../../core/match/key-source';
import { playSeated } from '../../core/match/play-seated';
import { createRecord, type MatchRecord } from '../../core/match/record';
import { seatLocally } from '../../core/match/seating';
import { type Bot, createSettings, HUMAN } from '../../core/match/settings';
import { type RatedRound, rateRound } from '../../core/rating/rated-round';
import { createStream } from '../../core/rules/random';
import type { Special } from '../../core/rules/specials';
import { type StandIn, StandInSeat } from './stand-in';

export type Subject = StandIn | Bot;

/** One round, as a match of its own, with the subject in the first seat. */
export async function playBout(
  subject: Subject,
  opponent: Bot,
  seed: string,
  think: Think = thinkBuiltIn,
): Promise<MatchRecord> {
  const settings = createSettings(seed, [subject.kind === 'bot' ? subject : HUMAN, opponent], { series: 1 });
  const seating: Seating = (player, place) =>
    subject.kind === 'stand-in' && player.kind === 'human'
      ? new StandInSeat(subject, place, createStream('hands', seed))
      : seatLocally(think)(player, place);
  return createRecord(settings, [(await playSeated(settings, 1, seating)).record]);
}

/** One round between two stand-ins, as a match of its own. */
export async function playStandIns(
  pair: readonly [StandIn, StandIn],
  seed: string,
  specials: readonly Special[] = [],
): Promise<MatchRecord> {
  const settings = createSettings(seed, [HUMAN, HUMAN], { series: 1, specials: [specials, specials] });
  const seating: Seating = (_, place) =>
    new StandInSeat(pair[place.seat], place, createStream('hands', place.seat, seed));
  return createRecord(settings, [(await playSeated(settings, 1, seating)).record]);
}

/** Leaves out those with too little play. */
export const ratedOf = (bouts: readonly MatchRecord[]): RatedRound[] =>
  bouts.map((bout) => rateRound(bout, 0, 0)).filter((round) => typeof round !== 'string');

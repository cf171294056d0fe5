// What one round tells the rating about a seat: its statistics, and its result if the opponent's even delay is known.

import { parseKeys } from '../match/key-log';
import { describeAids } from '../match/names';
import { type MatchRecord, playersAt, type RoundOutcome, seatNumber } from '../match/record';
import { Playback } from '../replay/playback';
import { otherSeat, type Seat } from '../rules/events';
import { isSolo } from '../rules/goal';
import { hashText } from '../rules/hash';
import type { Ruleset } from '../rules/ruleset';
import { whyUnmeasured } from './clear-time';
import { type PlayStats, scoredAsClassic, whilePresent } from './play-stats';
import { evenDelayOf } from './scale';

export const MIN_CLEARS = 4;
/** A few long chains can win a Quick round. So a finished round with fewer clears counts if it cleared this many marbles. */
const MIN_CLEARED = 20;

type Points = 0 | 0.5 | 1;

/** Its `sent` is what its runs send under Classic, whichever rule set it was played under. */
export interface RatedRound extends PlayStats {
  ruleset: Ruleset;
  /**
   * The seat's score, and the opponent's even delay. It is null if that delay is not known, or if the player quit or
   * was away for a while.
   */
  result: { score: Points; againstMs: number } | null;
}

/** 1 for a win, a half for a draw and 0 for a loss. */
export const pointsOf = ({ winner }: RoundOutcome, seat: Seat): Points =>
  winner === null ? 0.5 : winner === seatNumber(seat) ? 1 : 0;

/** Why no round of the match counts for the rating, or null if its rounds may count. */
function whyUnrated({ settings: { goal, specials }, aids }: MatchRecord): string | null {
  if (isSolo(goal)) return 'Played with no opponent';
  if (aids.length > 0) return describeAids(aids);
  return specials.flat().length > 0 ? 'Played with special marbles' : null;
}

/** The opponent's even delay in a round. It is null if that is not known, or if a player changed during the round. */
function opponentMs(record: MatchRecord, roundIndex: number, seat: Seat): number | null {
  const { changes, ticks } = record.rounds[roundIndex];
  const opponent = playersAt(record, roundIndex)[otherSeat(seat)];
  const steady = changes.every(({ tick }) => tick === 0 || tick === ticks);
  const known = steady && opponent.kind === 'bot' && whyUnmeasured(opponent, record.settings.depth) === null;
  return known ? Math.round(evenDelayOf(opponent, record.settings.ruleset)) : null;
}

/** Rates one seat's round, or returns a message that says why it does not count. `roundIndex` counts from 0. */
export function rateRound(record: MatchRecord, roundIndex: number, seat: Seat): RatedRound | string {
  const round = record.rounds[roundIndex];
  const refusal = whyUnrated(record);
  if (refusal !== null) return refusal;
  const { ruleset } = record.settings;
  const clears = scoredAsClassic(Playback.of(record, roundIndex).playThrough()[seat], ruleset);
  const { play, throughout } = whilePresent(clears, round.ticks);
  if (play.clears < MIN_CLEARS && !(round.over && play.cleared >= MIN_CLEARED))
    return `Too little play to rate: a round needs ${MIN_CLEARS} clears`;
  const againstMs = throughout && round.over ? opponentMs(record, roundIndex, seat) : null;
  const result = againstMs === null ? null : { score: pointsOf(round, seat), againstMs };
  return { ...play, ruleset, result };
}

/** An id for a round. It is made from the opening keys, so it is the same however far a recording of the round goes. */
export function roundId(record: MatchRecord, roundIndex: number, seat: Seat): string {
  const opening = parseKeys(record.rounds[roundIndex].keys[seat]).slice(0, MIN_CLEARS);
  return hashText(JSON.stringify([record.settings.seed, roundIndex, playersAt(record, roundIndex), opening]));
}

/** A comparator for two recordings of one round, which puts the more complete one first. */
export const fullerFirst = (a: RatedRound, b: RatedRound): number =>
  b.clears - a.clears || Number(b.result !== null) - Number(a.result !== null);

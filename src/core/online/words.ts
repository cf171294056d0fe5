import { counted } from '../common/words';
import { describeResult } from '../match/names';
import { otherSeat, SEATS } from '../rules/events';
import type { Ending } from './ending';
import { PATIENCE_MS } from './limits';
import type { Offer } from './protocol';

export const secondsIn = (ms: number): number => Math.ceil(ms / 1000);

export function headlineOf({ how, winner }: Ending, names: readonly string[]): string {
  if (how === 'waited') return 'The match was cut off';
  if (how === 'differed') return 'The match had to stop';
  return describeResult({ kind: 'versus' }, names, winner, 'match');
}

/** A sentence on why the match stopped early, or null if it was played out. */
export function describeEnding({ how, by }: Ending, names: readonly string[]): string | null {
  if (how === 'played') return null;
  if (how === 'resigned') return by.length === 1 ? `${names[by[0]]} resigned.` : 'Both resigned.';
  if (how === 'differed') return 'The two games no longer had the same boards, so nobody wins it.';
  const wait = counted(secondsIn(PATIENCE_MS), 'second');
  return by.length === 1
    ? `${names[by[0]]} had no keys from ${names[otherSeat(by[0])]} for ${wait}, so nobody wins it.`
    : `The connection was lost for ${wait}, so nobody wins it.`;
}

export function describeOffer({ rows, wins, specials, speed }: Offer): string {
  const marbles = specials.length === 0 ? 'no special marbles' : `special marbles: ${specials.join(', ')}`;
  return [`First to ${counted(wins, 'round')}`, `${rows} rows`, marbles, speed !== 1 && `speed ×${speed}`]
    .filter(Boolean)
    .join(' · ');
}

export const describeScore = (score: readonly number[], names: readonly string[]): string =>
  `Matches won: ${SEATS.map((seat) => `${names[seat]} ${score[seat]}`).join(', ')}`;

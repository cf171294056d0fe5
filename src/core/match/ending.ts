// How an online match ended. Its rounds alone cannot say, because a player may resign while ahead, or go away.
import type { Seat } from '../rules/events';

export interface Ending {
  /**
   * - `played`: the rounds decided it.
   * - `resigned`: the loser resigned.
   * - `abandoned`: the loser went away, and did not come back in time.
   * - `cut-off`: play stopped, and no result is known.
   * - `differed`: the two browsers came to different boards.
   */
  how: 'played' | 'resigned' | 'abandoned' | 'cut-off' | 'differed';
  /** The winner's seat, counted from 1. It is null for a draw, and for a match with no result. */
  winner: 1 | 2 | null;
}

export const CUT_OFF: Ending = { how: 'cut-off', winner: null };

export const winningSeat = ({ winner }: Ending): Seat | null =>
  winner === null ? null : winner === 1 ? 0 : 1;

/** The ending to keep when two copies of a match meet. A copy that was cut off gives way to one with a result. */
export const firmerEnding = (first?: Ending, second?: Ending): Ending | undefined =>
  [first, second].find((ending) => ending !== undefined && ending.how !== 'cut-off') ?? first ?? second;

/** One sentence on how a match ended. `names` is indexed by seat. */
export function describeEnding({ how, winner }: Ending, names: readonly string[]): string {
  if (how === 'cut-off') return 'The match was cut off, and no result is known.';
  if (how === 'differed') return 'The two browsers came to different boards, so nobody won the match.';
  if (winner === null) return 'The match was a draw.';
  const [victor, loser] = winner === 1 ? names : names.toReversed();
  if (how === 'played') return `${victor} won the match.`;
  return `${loser} ${how === 'resigned' ? 'resigned' : 'went away and did not come back in time'}, so ${victor} won the match.`;
}

/** The same in a few words, for a list. */
export function summariseEnding({ how, winner }: Ending, names: readonly string[]): string {
  if (winner === null)
    return how === 'played' ? 'a draw' : how === 'cut-off' ? 'cut off' : 'stopped by a fault';
  const [victor, loser] = winner === 1 ? names : names.toReversed();
  if (how === 'played') return `${victor} won`;
  return `${victor} won, ${loser} ${how === 'resigned' ? 'resigned' : 'abandoned it'}`;
}

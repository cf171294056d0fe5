import { loadOf } from './danger';
import type { Seat } from './events';
import type { Side } from './side';
import { ROUND_LIMIT_TICKS, SPRINT_TICKS } from './timing';

/** What ends a round. Every goal but `versus` is played by the first seat alone. */
export type Goal =
  | { readonly kind: 'versus' }
  | { readonly kind: 'timed' }
  | { readonly kind: 'endless' }
  | { readonly kind: 'quota'; readonly quota: number }
  /** A board to try things on, with no drip and no end. */
  | { readonly kind: 'free' };

export interface Result {
  /** Null for a draw, and for a solo round that was lost. */
  readonly winner: Seat | null;
}

export const isSolo = (goal: Goal): boolean => goal.kind !== 'versus';

export const timeLimit = (goal: Goal): number =>
  goal.kind === 'timed' || goal.kind === 'quota' ? SPRINT_TICKS : ROUND_LIMIT_TICKS;

/** The result once `ticks` ticks are played, or null while the round goes on. */
export function judge(goal: Goal, sides: Side[], overflowed: Seat[], ticks: number): Result | null {
  if (goal.kind === 'free') return null;
  const timeUp = ticks >= timeLimit(goal);
  if (goal.kind === 'versus') {
    if (overflowed.length === 2) return { winner: null };
    if (overflowed.length === 1) return { winner: overflowed[0] === 0 ? 1 : 0 };
    if (!timeUp) return null;
    const margin = loadOf(sides[1]) - loadOf(sides[0]);
    return { winner: margin === 0 ? null : margin > 0 ? 0 : 1 };
  }
  if (goal.kind === 'quota' && sides[0].cleared >= goal.quota) return { winner: 0 };
  if (overflowed.length > 0) return { winner: null };
  return timeUp ? { winner: goal.kind === 'quota' ? null : 0 } : null;
}

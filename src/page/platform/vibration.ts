import type { RoundEvent, Seat } from '../../core/rules/events';
import { preferences } from './storage/preferences';

/** Desktop Chromium has `vibrate` although it has no motor, so a touch screen is asked for too. Safari and Firefox lack it. */
export const canVibrate = (): boolean => 'vibrate' in navigator && matchMedia('(pointer: coarse)').matches;

/** The patterns are in milliseconds, alternately on and off. An attack is two pulses, so it differs from a clear. */
const CLEAR = [15];
const FIVE = [35];
const ATTACK = [12, 60, 12];

/** The pattern for one frame's events, as the people in `ours` feel them. It is null if there is nothing to feel. */
export function vibrationFor(events: readonly RoundEvent[], ours: readonly Seat[]): number[] | null {
  const runs = events.filter((event) => event.type === 'run');
  const own = runs.find(({ seat }) => ours.includes(seat));
  if (own) return own.run.size === 5 ? FIVE : CLEAR;
  return ours.length > 0 && runs.some(({ sent }) => sent > 0) ? ATTACK : null;
}

export function vibrate(events: readonly RoundEvent[], ours: readonly Seat[]): void {
  const pattern = vibrationFor(events, ours);
  if (pattern && preferences.peek().vibration && canVibrate()) navigator.vibrate(pattern);
}

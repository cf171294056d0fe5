import type { Cell, End, Key } from './board';
import type { ScoredLink } from './chain';
import type { Marble } from './marble';

export type Seat = 0 | 1;
export const SEATS = [0, 1] as const;
export const otherSeat = (seat: Seat): Seat => (seat === 0 ? 1 : 0);

export interface KeyEvent {
  type: 'key';
  seat: Seat;
  key: Key;
  /** The cursor's column after the key. */
  column: number;
  /** The key moved nothing. */
  blocked: boolean;
}

export interface RunEvent extends ScoredLink {
  type: 'run';
  seat: Seat;
}

export interface RemoveEvent {
  type: 'remove';
  seat: Seat;
  /** The marbles are taken out in this order, so each index is right when its turn comes. */
  cells: Cell[];
}

export interface AddEvent {
  type: 'add';
  seat: Seat;
  column: number;
  end: End;
  marble: Marble;
  from: 'refill' | 'incoming';
}

/** What happened in a tick, in order, with enough detail to follow every marble. */
export type RoundEvent = KeyEvent | RunEvent | RemoveEvent | AddEvent;

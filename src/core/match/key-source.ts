import type { Plan } from '../ai/view';
import type { Key } from '../rules/board';
import type { RoundEvent, Seat } from '../rules/events';
import type { Round } from '../rules/round';
import type { Side } from '../rules/side';
import type { TimedKey } from './key-log';
import type { Note } from './notes';
import type { Player } from './settings';

/** Whatever supplies a seat's keys: a human, a bot or a recording. It is the only way for a player to move a marble. */
export interface KeySource {
  /**
   * Gets ready for the next tick. If it returns a promise, game time stands still until that resolves, and then it is
   * called again.
   */
  prepare?(): Promise<void> | null;
  keyFor(side: Side, tick: number): Key | null;
  /**
   * Called with each tick's events. When a match starts part-way through, it is also called for the recorded ticks
   * before that point, although `keyFor` is not.
   */
  afterTick?(events: readonly RoundEvent[]): void;
  /** Carries on as this player if it can, as a bot can when only its pace changes. Returns whether it did. */
  become?(player: Player): boolean;
  /** A key is waiting to be played, so the next tick should not wait for its usual time. */
  readonly hasKeys?: boolean;
  /** The plan that a bot is following. */
  readonly plan?: Plan | null;
  /** How many of the plan's keys have been pressed. */
  readonly pressed?: number;
  /** The note that came with the plan that the bot last acted on. */
  readonly said?: SpokenNote;
}

export type SpokenNote = Omit<Note, 'seat'>;

export interface SeatContext {
  seat: Seat;
  round: Round;
  /** The match's move-depth cap. */
  depth: number;
}

/** Makes the key source for a player who takes a seat in a round. */
export type KeySourceFactory = (player: Player, context: SeatContext) => KeySource;

export function recordedKeys(keys: readonly TimedKey[]): KeySource {
  const byTick: Key[] = [];
  for (const { tick, key } of keys) byTick[tick] = key;
  return { keyFor: (_side, tick) => byTick[tick] ?? null };
}

import type { Plan } from '../ai/view';
import type { Key } from '../rules/board';
import type { RoundEvent, Seat } from '../rules/events';
import type { Round } from '../rules/round';
import type { Side } from '../rules/side';
import type { TimedKey } from './key-log';
import type { Note } from './notes';
import type { Player } from './settings';

/** Whoever presses a seat's keys: a human, a bot or a recording. Nothing else can move a marble. */
export interface KeySource {
  /** Readies the next tick. Game time stands still until a promise that it returns is kept; then it is asked again. */
  prepare?(): Promise<void> | null;
  keyFor(side: Side, tick: number): Key | null;
  /** Also hears the ticks that a match which starts part-way has behind it, without being asked for their keys. */
  afterTick?(events: readonly RoundEvent[]): void;
  /** Goes on as this player if it can, as a bot can at another pace. Returns whether it did. */
  become?(player: Player): boolean;
  /** A key is waiting, and should show at once. */
  readonly hasKeys?: boolean;
  /** What it means to press, and how many of those keys it has. */
  readonly plan?: Plan | null;
  readonly pressed?: number;
  /** The note of the plan that it last acted on. */
  readonly said?: SpokenNote;
}

export type SpokenNote = Omit<Note, 'seat'>;

export interface SeatContext {
  seat: Seat;
  round: Round;
  /** The match's move-depth cap. */
  depth: number;
}

/** Makes the source for a player who sits down to a round. */
export type KeySourceFactory = (player: Player, place: SeatContext) => KeySource;

export function recordedKeys(keys: readonly TimedKey[]): KeySource {
  const byTick: Key[] = [];
  for (const { tick, key } of keys) byTick[tick] = key;
  return { keyFor: (_side, tick) => byTick[tick] ?? null };
}

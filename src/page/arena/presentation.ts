import { signal } from '@preact/signals';
import { messageOf } from '../../core/common/input-error';
import type { TimedKey } from '../../core/match/key-log';
import type { RoundEvent, Seat } from '../../core/rules/events';
import type { Round } from '../../core/rules/round';
import { playEvents } from '../audio/sounds';
import type { ControlEvent, ControlListener } from '../input/controls';
import type { Guide, Show } from '../scene/show';
import { type Readout, readRound, reuseSeats, secondsOf } from './readout';

/** What a match, a replay and the tutorial have in common: they feed the scene, the panels and the speakers. */
export abstract class Presentation implements Show, ControlListener {
  readonly readout = signal<Readout>({ seconds: 0, result: null, seats: [] });
  /** Why the show cannot go on. */
  readonly failure = signal<string | null>(null);
  /** The seats whose sounds are in the foreground. */
  abstract readonly humans: readonly Seat[];

  abstract get round(): Round;
  abstract guide(seat: Seat): Guide | null;
  abstract control(event: ControlEvent): boolean;
  protected abstract get keys(): readonly (readonly TimedKey[])[];
  protected abstract play(elapsedMs: number): RoundEvent[];

  advance(elapsedMs: number): readonly RoundEvent[] {
    if (this.failure.peek() !== null) return [];
    const events = this.play(elapsedMs);
    playEvents(events, this.humans);
    const shown = this.readout.peek();
    const { round } = this;
    const dripped = shown.seats[0].incoming !== round.sides[0].incoming.length;
    if (events.length > 0 || dripped || shown.seconds !== secondsOf(round) || shown.result !== round.result) {
      this.refresh();
    }
    return events;
  }

  fail(error: unknown): void {
    this.failure.value = messageOf(error);
  }

  protected refresh(): void {
    this.readout.value = reuseSeats(readRound(this.round, this.keys), this.readout.peek());
  }
}

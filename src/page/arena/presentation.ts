import { signal } from '@preact/signals';
import { messageOf } from '../../core/common/input-error';
import type { RoundEvent, Seat } from '../../core/rules/events';
import type { Round } from '../../core/rules/round';
import { playEvents } from '../audio/sounds';
import type { ControlEvent, ControlListener } from '../input/controls';
import type { Guide, Show } from '../scene/show';
import { type Readout, type RoundWithKeys, readRound, secondsOf } from './readout';

/** What a match, a replay and the tutorial have in common: they feed the scene, the panels and the speakers. */
export abstract class Presentation implements Show, ControlListener {
  readonly readout = signal<Readout>({ seconds: 0, result: null, seats: [] });
  /** Why the show cannot go on. */
  readonly failure = signal<string | null>(null);
  /** The seats whose sounds are in the foreground. */
  abstract readonly humans: readonly Seat[];

  abstract guide(seat: Seat): Guide | null;
  abstract control(event: ControlEvent): boolean;
  /** A live round or a playback. */
  protected abstract get shown(): RoundWithKeys;
  protected abstract play(elapsedMs: number): RoundEvent[];

  get round(): Round {
    return this.shown.round;
  }

  /** As far as both seats' keys are known. Online, the player's own board is shown ahead of this. */
  get confirmed(): Round {
    return this.round;
  }

  advance(elapsedMs: number): readonly RoundEvent[] {
    if (this.failure.peek() !== null) return [];
    const events = this.play(elapsedMs);
    playEvents(events, this.humans);
    const last = this.readout.peek();
    const { round } = this;
    const dripped = round.sides.some(({ seat, incoming }) => incoming.length !== last.seats[seat].incoming);
    if (events.length > 0 || dripped || last.seconds !== secondsOf(round) || last.result !== round.result) {
      this.refresh();
    }
    return events;
  }

  fail(error: unknown): void {
    this.failure.value = messageOf(error);
  }

  protected refresh(): void {
    this.readout.value = readRound(this.shown);
  }
}

import { signal } from '@preact/signals';
import type { Flow, FlowListener } from '../../../core/match/flow';
import type { RoundEvent, Seat } from '../../../core/rules/events';
import { preferences } from '../../platform/storage/preferences';
import { type Guide, hintGuide } from '../../scene/scene-source';
import { SeatHints } from './seat-hints';

/** Hints for a match's human seats, which are on or off together. */
export class Hints implements FlowListener {
  readonly on = signal(false);
  private readonly seatHints = [new SeatHints(0), new SeatHints(1)];

  constructor(private readonly flow: Flow) {}

  /** Whether any seat has no route on its current board. */
  get stumped(): boolean {
    return this.seatHints.some(({ stumped }) => stumped.value);
  }

  guide(seat: Seat, pointing: boolean): Guide | null {
    return this.on.peek() ? hintGuide(this.seatHints[seat].route, pointing) : null;
  }

  played(events: readonly RoundEvent[]): void {
    if (!this.on.peek()) return;
    const { match, humans } = this.flow;
    match.aids.add('hints');
    for (const seat of humans)
      this.seatHints[seat].update(match.live.round, preferences.value.hintGoal, events);
  }

  toggle(): void {
    this.on.value = !this.on.peek();
    this.forgetRoutes();
  }

  roundEnded(): void {
    this.forgetRoutes();
  }

  private forgetRoutes(): void {
    for (const hints of this.seatHints) hints.reset();
  }
}

import { signal } from '@preact/signals';
import type { Flow, FlowListener } from '../../../core/match/flow';
import type { RoundEvent, Seat } from '../../../core/rules/events';
import { preferences } from '../../platform/storage/preferences';
import { type Guide, hintGuide } from '../../scene/scene-source';
import { Hinter } from './hinter';

/** Hints for a match's human seats, which are on or off together. */
export class Hints implements FlowListener {
  readonly on = signal(false);
  private readonly hinters = [new Hinter(0), new Hinter(1)];

  constructor(private readonly flow: Flow) {}

  /** Whether any seat has no route on its current board. */
  get stumped(): boolean {
    return this.hinters.some(({ stumped }) => stumped.value);
  }

  guide(seat: Seat, pointing: boolean): Guide | null {
    return this.on.peek() ? hintGuide(this.hinters[seat].route, pointing) : null;
  }

  played(events: readonly RoundEvent[]): void {
    if (!this.on.peek()) return;
    const { match, humans } = this.flow;
    match.aids.add('hints');
    for (const seat of humans)
      this.hinters[seat].update(match.live.round, preferences.value.hintGoal, events);
  }

  toggle(): void {
    this.on.value = !this.on.peek();
    this.forgetRoutes();
  }

  roundEnded(): void {
    this.forgetRoutes();
  }

  private forgetRoutes(): void {
    for (const hinter of this.hinters) hinter.reset();
  }
}

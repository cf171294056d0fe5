import { signal } from '@preact/signals';
import type { RoundEvent, Seat } from '../../core/rules/events';
import type { Round } from '../../core/rules/round';
import { type Guide, hintGuide } from '../scene/show';
import { preferences } from '../storage/preferences';
import { Hinter } from './hinter';

/** Hints for a match's human seats, which are on or off together. */
export class Hints {
  readonly on = signal(false);
  private readonly hinters = [new Hinter(0), new Hinter(1)];

  constructor(private readonly humans: readonly Seat[]) {}

  /** Some seat has no route on its board as it stands. */
  get stumped(): boolean {
    return this.hinters.some(({ stumped }) => stumped.value);
  }

  guide(seat: Seat, pointing: boolean): Guide | null {
    return this.on.peek() ? hintGuide(this.hinters[seat].route, pointing) : null;
  }

  follow({ sides }: Round, events: readonly RoundEvent[]): void {
    if (!this.on.peek()) return;
    for (const seat of this.humans)
      this.hinters[seat].update(sides[seat], preferences.value.hintGoal, events);
  }

  toggle(): void {
    this.on.value = !this.on.peek() && this.humans.length > 0;
    this.reset();
  }

  reset(): void {
    for (const hinter of this.hinters) hinter.reset();
  }
}

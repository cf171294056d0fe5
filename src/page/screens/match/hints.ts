import { computed, signal } from '@preact/signals';
import { type HintStage, stageAfter } from '../../../core/exercise/hint';
import type { Flow, FlowListener } from '../../../core/match/flow';
import type { RoundEvent, Seat } from '../../../core/rules/events';
import { preferences } from '../../platform/storage/preferences';
import { type Guide, hintGuide } from '../../scene/scene-source';
import { SeatHints } from './seat-hints';

/** Hints for a match's human seats, which are all at the same stage. */
export class Hints implements FlowListener {
  readonly stage = signal<HintStage>('off');
  readonly on = computed(() => this.stage.value !== 'off');
  private readonly seatHints = [new SeatHints(0), new SeatHints(1)];

  constructor(private readonly flow: Flow) {}

  /** Whether any seat has no route on its current board. */
  get stumped(): boolean {
    return this.seatHints.some(({ stumped }) => stumped.value);
  }

  guide(seat: Seat, pointing: boolean): Guide | null {
    const stage = this.stage.peek();
    if (stage === 'off') return null;
    const hints = this.seatHints[seat];
    return { ...hintGuide(stage === 'key' ? hints.route : '', pointing), marks: hints.marksAt(stage) };
  }

  played(events: readonly RoundEvent[]): void {
    if (!this.on.peek()) return;
    const { match, humans } = this.flow;
    match.aids.add('hints');
    for (const seat of humans)
      this.seatHints[seat].update(match.live.round, preferences.value.hintGoal, this.stage.peek(), events);
  }

  setStage(stage: HintStage): void {
    this.stage.value = stage;
    if (stage === 'off') this.forgetRoutes();
  }

  /** Goes on to the next stage, and from the last one back to no hints. */
  nextStage(): void {
    this.setStage(stageAfter(this.stage.peek()));
  }

  roundEnded(): void {
    this.forgetRoutes();
  }

  private forgetRoutes(): void {
    for (const hints of this.seatHints) hints.reset();
  }
}

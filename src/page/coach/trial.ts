import { signal } from '@preact/signals';
import type { Grade } from '../../core/coach/answer';
import { MAX_DECISION_KEYS } from '../../core/coach/decisions';
import { demonstrate } from '../../core/coach/demonstration';
import type { Lesson } from '../../core/coach/lessons';
import { type Outcome, withLink } from '../../core/coach/outcome';
import { TickClock } from '../../core/match/clock';
import { freeRound } from '../../core/match/free-round';
import type { HumanSeat } from '../../core/match/human-seat';
import { LiveRound } from '../../core/match/live-round';
import { seatLocally } from '../../core/match/seating';
import { HUMAN } from '../../core/match/settings';
import { Playback } from '../../core/replay/playback';
import type { RoundEvent, Seat } from '../../core/rules/events';
import { Presentation } from '../arena/presentation';
import type { ControlEvent } from '../input/controls';
import { HumanInput } from '../input/human-input';
import { isStrayInPlay } from '../input/menu-controls';
import type { Guide } from '../scene/show';
import { analyst, thinkInWorker } from '../workers/workers';

export type TrialStatus = 'trying' | 'showing' | 'judging' | 'too-long' | Grade;

/** Deals the refills, which no lesson relies on. */
const SEED = 'trial';

/** A lesson's board in the player's hands, with nothing landing and no clock. */
export class Trial extends Presentation {
  readonly humans: readonly Seat[] = [0];
  readonly status = signal<TrialStatus>('trying');
  readonly answer = signal('');
  readonly outcome = signal<Outcome | null>(null);
  private readonly seats: HumanSeat[] = [];
  readonly input = new HumanInput(this.humans, this.seats, () =>
    this.status.peek() === 'trying' ? this.round : null,
  );
  protected shown: LiveRound | Playback;
  private readonly clock = new TickClock();

  constructor(readonly lesson: Lesson) {
    super();
    this.shown = this.deal();
    this.refresh();
  }

  tryAgain(): void {
    this.begin('trying', this.deal());
  }

  showBetter(): void {
    this.begin('showing', demonstrate(this.lesson.view, this.lesson.better, SEED));
  }

  guide(): Guide | null {
    const { shown } = this;
    return shown instanceof Playback ? { kind: 'hint', keys: shown.keysToCome(0, MAX_DECISION_KEYS) } : null;
  }

  control(event: ControlEvent): boolean {
    return this.status.peek() === 'trying' && (this.input.control(event) || isStrayInPlay(event.code));
  }

  interrupted(): void {
    this.input.releaseAll();
  }

  protected play(elapsedMs: number): RoundEvent[] {
    const { shown } = this;
    this.input.repeatHeld(elapsedMs);
    const step = (): RoundEvent[] => {
      const events = shown.step();
      for (const event of events) this.hear(event);
      return events;
    };
    const events = this.clock.advance(elapsedMs, step, shown instanceof LiveRound && shown.hasKeys);
    this.input.played(events);
    return events;
  }

  private hear(event: RoundEvent): void {
    const status = this.status.peek();
    const { clearing, counter } = this.round.sides[0];
    if (event.type === 'key' && (status === 'trying' || status === 'showing')) this.answer.value += event.key;
    if (event.type === 'match') this.outcome.value = withLink(this.outcome.peek(), event, counter);
    if (status === 'judging' && event.type === 'remove' && clearing === null) void this.grade();
    if (status !== 'trying') return;
    if (event.type === 'match') this.handsOff('judging');
    else if (clearing === null && this.answer.peek().length === MAX_DECISION_KEYS) this.handsOff('too-long');
  }

  /** Drops the keys that were typed ahead, too. */
  private handsOff(status: TrialStatus): void {
    this.status.value = status;
    this.input.releaseAll();
    if (this.shown instanceof LiveRound) this.shown.reseat(0);
  }

  private async grade(): Promise<void> {
    const { shown, lesson } = this;
    const answer = this.answer.peek();
    try {
      const grade = await analyst.run((jobs) => jobs.gradeAnswer(lesson, answer));
      if (this.shown === shown) this.status.value = grade;
    } catch (error) {
      this.fail(error);
    }
  }

  private begin(status: TrialStatus, shown: LiveRound | Playback): void {
    this.shown = shown;
    this.status.value = status;
    this.answer.value = '';
    this.outcome.value = null;
    this.refresh();
  }

  private deal(): LiveRound {
    return new LiveRound(
      freeRound(this.lesson.view, SEED),
      [HUMAN, HUMAN],
      0,
      seatLocally(thinkInWorker, this.seats),
    );
  }
}

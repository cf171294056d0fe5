import { signal } from '@preact/signals';
import { TickClock } from '../../core/match/clock';
import type { HumanSeat } from '../../core/match/human-seat';
import { LiveRound } from '../../core/match/live-round';
import { seatLocally } from '../../core/match/seating';
import { HUMAN } from '../../core/match/settings';
import { movesCursor } from '../../core/rules/board';
import type { RoundEvent, Seat } from '../../core/rules/events';
import { LESSONS, lessonRound, routeTo } from '../../core/tutorial/lessons';
import { Presentation } from '../arena/presentation';
import type { ControlEvent } from '../input/controls';
import { HumanInput } from '../input/human-input';
import { isStrayInPlay } from '../input/menu-controls';
import { type Guide, hintGuide } from '../scene/show';
import { thinkInWorker } from '../workers/workers';

export type LessonStatus = 'trying' | 'strayed' | 'passed' | 'finished';

const WAIT_MS: Partial<Record<LessonStatus, number>> = { strayed: 1800, passed: 3400 };

/** The lessons, played on the real rules with the real controls. */
export class Tutorial extends Presentation {
  readonly humans: readonly Seat[] = [0];
  readonly lessonIndex = signal(0);
  readonly status = signal<LessonStatus>('trying');
  private readonly seats: HumanSeat[] = [];
  readonly input = new HumanInput(this.humans, this.seats, () =>
    this.status.peek() === 'trying' ? this.round : null,
  );
  protected shown = this.deal();
  private readonly clock = new TickClock();
  private movesMade = 0;
  private waitedMs = 0;

  constructor() {
    super();
    this.refresh();
  }

  guide(): Guide | null {
    const move = LESSONS[this.lessonIndex.peek()].moves[this.movesMade];
    if (move === undefined || this.status.peek() !== 'trying') return null;
    return hintGuide(routeTo(move, this.round.sides[0].board.cursor), this.input.pointing);
  }

  control(event: ControlEvent): boolean {
    return this.status.peek() !== 'finished' && (this.input.control(event) || isStrayInPlay(event.code));
  }

  interrupted(): void {
    this.input.releaseAll();
  }

  protected play(elapsedMs: number): RoundEvent[] {
    this.input.repeatHeld(elapsedMs);
    this.waitedMs += elapsedMs;
    if (this.waitedMs >= (WAIT_MS[this.status.peek()] ?? Number.POSITIVE_INFINITY)) this.moveOn();
    const events = this.clock.advance(elapsedMs, () => this.shown.step(), this.shown.hasKeys);
    this.input.played(events);
    for (const event of events) this.judge(event);
    return events;
  }

  private judge(event: RoundEvent): void {
    const lesson = LESSONS[this.lessonIndex.peek()];
    if (event.type === 'match' && lesson.passes(event)) this.settle('passed');
    if (event.type !== 'key' || event.blocked || movesCursor(event.key) || this.status.peek() !== 'trying')
      return;
    const move = lesson.moves[this.movesMade];
    if (move !== undefined && routeTo(move, event.column) === event.key) this.movesMade++;
    else this.settle('strayed');
  }

  private settle(status: LessonStatus): void {
    this.status.value = status;
    this.waitedMs = 0;
  }

  private moveOn(): void {
    const next = this.lessonIndex.peek() + Number(this.status.peek() === 'passed');
    this.settle(next === LESSONS.length ? 'finished' : 'trying');
    if (next === LESSONS.length) return;
    this.lessonIndex.value = next;
    this.shown = this.deal();
    this.movesMade = 0;
    this.refresh();
  }

  private deal(): LiveRound {
    const round = lessonRound(LESSONS[this.lessonIndex.peek()]);
    return new LiveRound(round, [HUMAN, HUMAN], 0, seatLocally(thinkInWorker, this.seats));
  }
}

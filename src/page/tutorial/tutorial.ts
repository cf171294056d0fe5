import { signal } from '@preact/signals';
import { TickClock } from '../../core/match/clock';
import type { TimedKey } from '../../core/match/key-log';
import { LiveRound } from '../../core/match/live-round';
import { HUMAN } from '../../core/match/settings';
import { movesCursor } from '../../core/rules/board';
import type { RoundEvent, Seat } from '../../core/rules/events';
import type { Round } from '../../core/rules/round';
import { LESSONS, lessonRound, routeTo } from '../../core/tutorial/lessons';
import { Presentation } from '../arena/presentation';
import type { ControlEvent } from '../input/controls';
import { HumanInput } from '../input/human-input';
import { type Guide, hintGuide } from '../scene/show';
import { thinkInWorker } from '../workers/workers';

export type LessonStatus = 'trying' | 'strayed' | 'passed' | 'finished';

const WAIT_MS: Partial<Record<LessonStatus, number>> = { strayed: 1800, passed: 3400 };

/** The lessons, played on the real rules with the real controls. */
export class Tutorial extends Presentation {
  readonly humans: readonly Seat[] = [0];
  readonly lessonIndex = signal(0);
  readonly status = signal<LessonStatus>('trying');
  readonly input = new HumanInput(this.humans, () => (this.status.peek() === 'trying' ? this.live : null));
  private readonly clock = new TickClock();
  private live = this.deal();
  private movesMade = 0;
  private waitedMs = 0;

  constructor() {
    super();
    this.refresh();
  }

  get round(): Round {
    return this.live.round;
  }

  guide(): Guide | null {
    const move = LESSONS[this.lessonIndex.peek()].moves[this.movesMade];
    if (move === undefined || this.status.peek() !== 'trying') return null;
    return hintGuide(routeTo(move, this.round.sides[0].board.cursor), this.input.pointing);
  }

  control(event: ControlEvent): boolean {
    return this.status.peek() !== 'finished' && this.input.control(event);
  }

  interrupted(): void {
    this.input.releaseAll();
  }

  protected get keys(): TimedKey[][] {
    return this.live.keys;
  }

  protected play(elapsedMs: number): RoundEvent[] {
    this.input.repeatHeld(elapsedMs);
    this.waitedMs += elapsedMs;
    if (this.waitedMs >= (WAIT_MS[this.status.peek()] ?? Number.POSITIVE_INFINITY)) this.moveOn();
    const events: RoundEvent[] = [];
    const step = (): boolean => {
      events.push(...this.live.step());
      return true;
    };
    this.clock.advance(elapsedMs, step, this.input.hasKeys);
    this.input.follow(events);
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
    this.live = this.deal();
    this.movesMade = 0;
    this.refresh();
  }

  private deal(): LiveRound {
    return new LiveRound(lessonRound(LESSONS[this.lessonIndex.peek()]), [HUMAN, HUMAN], 0, thinkInWorker);
  }
}

import { formatTuning } from '../ai/tuning';
import { type BotView, botView, type Plan } from '../ai/view';
import type { Key } from '../rules/board';
import type { KeyEvent, RoundEvent, Seat } from '../rules/events';
import type { Side } from '../rules/side';
import { msToTicks } from '../rules/timing';
import type { KeySource, SeatContext, SpokenNote } from './key-source';
import type { Bot, Player } from './settings';

export interface Question {
  name: string;
  seat: Seat;
  view: BotView;
  depth: number;
  weight?: number;
}

/** Answers for a bot: at once, from a worker, or from another program. */
export type Think = (question: Question) => Plan | Promise<Plan>;

/**
 * Turns a bot's plans into timed keys. When an answer arrives never changes the tick of a key. All that it
 * keeps follows from the ticks that it has heard, so it goes on after a recording as if it had played it.
 */
export class BotSeat implements KeySource {
  plan: Plan | null = null;
  said?: SpokenNote;
  /** The question that the plan answers, then the one that would follow each key pressed since. */
  private questions: Question[];
  private pending: Promise<void> | null = null;
  private lastStep: number;
  private opening = true;
  private chainEnd = Number.NEGATIVE_INFINITY;

  constructor(
    private bot: Bot,
    private readonly place: SeatContext,
    private readonly think: Think,
  ) {
    this.lastStep = place.round.tick;
    this.questions = [this.questionAt(this.lastStep)];
  }

  get pressed(): number {
    return this.questions.length - 1;
  }

  prepare(): Promise<void> | null {
    while (this.plan === null && this.pending === null) this.ask();
    return this.place.round.tick >= this.dueTick ? this.pending : null;
  }

  keyFor(side: Side, tick: number): Key | null {
    if (side.clearing !== null || tick < this.dueTick) return null;
    this.stepAt(tick);
    // Not on its arrival, whose tick depends on the machine.
    this.said = { tick: this.questions[0].view.tick, text: this.plan?.note ?? '' };
    return (this.plan?.keys[this.pressed] as Key | undefined) ?? null;
  }

  afterTick(events: readonly RoundEvent[]): void {
    const { seat, round } = this.place;
    const { clearing } = round.sides[seat];
    if (clearing !== null) this.chainEnd = clearing.until;
    const tick = round.tick - 1;
    const key = events.find((event): event is KeyEvent => event.type === 'key' && event.seat === seat);
    if (key !== undefined) this.stepAt(tick);
    if (this.lastStep !== tick || this.opening) return;
    this.questions.push(this.questionAt(tick));
    const spent = this.plan !== null && this.pressed >= this.plan.keys.length;
    if (!spent && !key?.blocked && clearing === null) return;
    this.questions = this.questions.slice(-1);
    this.plan = null;
  }

  become(player: Player): boolean {
    if (player.kind !== 'bot' || player.name !== this.bot.name) return false;
    if (formatTuning(player) !== formatTuning(this.bot)) return false;
    this.bot = player;
    return true;
  }

  /** Read from the current pace, so that a new step delay shows on the very next key. */
  private get dueTick(): number {
    const pause = msToTicks(this.bot.pauseMs);
    const stepped = this.lastStep + msToTicks(this.bot.stepMs);
    return this.opening ? stepped + pause : Math.max(stepped, this.chainEnd + pause);
  }

  private stepAt(tick: number): void {
    this.lastStep = tick;
    this.opening = false;
  }

  private questionAt(tick: number): Question {
    const { seat, round } = this.place;
    const { name, stepMs, depth = this.place.depth, weight } = this.bot;
    return { name, seat, depth, weight, view: botView(round, seat, tick, stepMs) };
  }

  private ask(): void {
    const accept = (plan: Plan): void => {
      this.pending = null;
      // A recording may have run past the whole of this plan, and into the next.
      if (plan.keys === '' || plan.keys.length > this.pressed) this.plan = plan;
      else this.questions = this.questions.slice(plan.keys.length);
    };
    const answer = this.think(this.questions[0]);
    if (answer instanceof Promise) this.pending = answer.then(accept);
    else accept(answer);
    // A failure surfaces when the answer is awaited, which may be some ticks away.
    this.pending?.catch(() => undefined);
  }
}

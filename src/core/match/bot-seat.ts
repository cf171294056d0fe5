import { type BotView, botView, type Plan } from '../ai/view';
import type { Key } from '../rules/board';
import type { RoundEvent, Seat } from '../rules/events';
import type { Round } from '../rules/round';
import type { Side } from '../rules/side';
import { msToTicks } from '../rules/timing';
import type { Bot } from './settings';

export interface Question {
  name: string;
  seat: Seat;
  view: BotView;
  depth: number;
}

/** Answers for a bot: at once, from a worker, or from another program. */
export type Think = (question: Question) => Plan | Promise<Plan>;

/** Turns a bot's plans into timed keys. When an answer arrives never changes the tick of a key. */
export class BotSeat {
  plan: Plan | null = null;
  /** How many keys of the plan are pressed. */
  pressed = 0;
  /** An answer that is still to come. */
  pending: Promise<void> | null = null;
  private lastStep: number;
  private opening = true;
  private chainEnd = Number.NEGATIVE_INFINITY;

  constructor(
    public bot: Bot,
    private readonly seat: Seat,
    private readonly round: Round,
    private readonly depth: number,
    private readonly think: Think,
  ) {
    this.lastStep = round.tick;
    this.ask(round.tick);
  }

  /** The answer that the next tick cannot be played without, if there is one. */
  get awaited(): Promise<void> | null {
    return this.pending !== null && this.round.tick >= this.dueTick ? this.pending : null;
  }

  keyFor(side: Side, tick: number): Key | null {
    if (side.clearing !== null || tick < this.dueTick) return null;
    this.lastStep = tick;
    this.opening = false;
    return (this.plan?.keys[this.pressed++] as Key | undefined) ?? null;
  }

  afterTick(events: readonly RoundEvent[]): void {
    const { clearing } = this.round.sides[this.seat];
    if (clearing !== null) this.chainEnd = clearing.until;
    const tick = this.round.tick - 1;
    if (this.lastStep !== tick || this.opening || this.round.result !== null) return;
    const blocked = events.some((event) => event.type === 'key' && event.seat === this.seat && event.blocked);
    if (blocked || clearing !== null || this.pressed >= (this.plan?.keys.length ?? 0)) this.ask(tick);
  }

  /** Read from the current pace, so that a new step delay shows on the very next key. */
  private get dueTick(): number {
    const pause = msToTicks(this.bot.pauseMs);
    const stepped = this.lastStep + msToTicks(this.bot.stepMs);
    return this.opening ? stepped + pause : Math.max(stepped, this.chainEnd + pause);
  }

  private ask(tick: number): void {
    const { seat, depth, bot } = this;
    this.plan = null;
    this.pressed = 0;
    const answer = this.think({
      name: bot.name,
      seat,
      depth,
      view: botView(this.round, seat, tick, bot.stepMs),
    });
    if (!(answer instanceof Promise)) {
      this.plan = answer;
      return;
    }
    this.pending = answer.then((plan) => {
      this.plan = plan;
      this.pending = null;
    });
    // A failure surfaces when the answer is awaited, which may be some ticks away.
    this.pending.catch(() => undefined);
  }
}

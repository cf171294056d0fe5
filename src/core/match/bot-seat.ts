import type { Formula } from '../ai/heuristic/language';
import { formatTuning, heuristicOf } from '../ai/tuning';
import { type BotView, botView, type Plan } from '../ai/view';
import type { Key } from '../rules/board';
import type { KeyEvent, RoundEvent, Seat } from '../rules/events';
import type { Side } from '../rules/side';
import { msToTicks } from '../rules/timing';
import type { KeySource, SeatContext, SpokenNote } from './key-source';
import type { Bot, Player } from './settings';

/** All that a bot is given when it is asked for a plan. */
export interface Question {
  name: string;
  seat: Seat;
  view: BotView;
  depth: number;
  heuristic?: Formula;
}

/** Gets a bot's plan for a question: at once, or later from a worker or another program. */
export type Think = (question: Question) => Plan | Promise<Plan>;

/**
 * Turns a bot's plans into timed keys. The tick of a key never depends on how long the bot took to answer. The seat's
 * whole state follows from the ticks passed to `afterTick`, so after following a recording it carries on exactly as if
 * it had played those ticks itself.
 */
export class BotSeat implements KeySource {
  plan: Plan | null = null;
  said?: SpokenNote;
  /**
   * The first is the question that the current plan answers. After it comes one for each key pressed since, which is
   * what the bot would be asked if its plan ended at that key.
   */
  private questions: Question[];
  private pending: Promise<void> | null = null;
  private readonly heuristic?: Formula;
  private lastStep: number;
  /** True until the seat has taken its first step. */
  private opening = true;
  private chainEnd = Number.NEGATIVE_INFINITY;

  constructor(
    private bot: Bot,
    private readonly context: SeatContext,
    private readonly think: Think,
  ) {
    this.heuristic = heuristicOf(bot);
    this.lastStep = context.round.tick;
    this.questions = [this.questionAt(this.lastStep)];
  }

  get pressed(): number {
    return this.questions.length - 1;
  }

  prepare(): Promise<void> | null {
    while (this.plan === null && this.pending === null) this.ask();
    return this.context.round.tick >= this.dueTick ? this.pending : null;
  }

  keyFor(side: Side, tick: number): Key | null {
    if (side.clearing !== null || tick < this.dueTick) return null;
    this.stepAt(tick);
    // The note is published when the plan is acted on. The tick on which the answer arrived depends on the machine.
    this.said = { tick: this.questions[0].view.tick, text: this.plan?.note ?? '' };
    return (this.plan?.keys[this.pressed] as Key | undefined) ?? null;
  }

  afterTick(events: readonly RoundEvent[]): void {
    const { seat, round } = this.context;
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

  /** The tick of the next key. It is worked out afresh each time, so a new step delay applies to the very next key. */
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
    const { seat, round } = this.context;
    const { name, stepMs, depth = this.context.depth } = this.bot;
    return { name, seat, depth, heuristic: this.heuristic, view: botView(round, seat, tick, stepMs) };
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
    // A failure is reported when the answer is awaited, which may be some ticks away. Until then it must not count as
    // an unhandled rejection.
    this.pending?.catch(() => undefined);
  }
}

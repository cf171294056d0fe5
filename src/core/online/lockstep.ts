// A round on two machines. The confirmed round has both seats' keys; the player's own board runs ahead of it.
import { clamp } from '../common/range';
import type { Stepper } from '../match/flow';
import type { TimedKey } from '../match/key-log';
import type { KeySource, Seating } from '../match/key-source';
import type { LiveRound } from '../match/live-round';
import { otherSeat, type RoundEvent, SEATS, type Seat } from '../rules/events';
import type { Round } from '../rules/round';
import { INCOMING_TICKS } from '../rules/timing';
import type { Checks } from './checks';
import { Lead } from './lead';
import { ROUND_SPAN, type Tape } from './tape';

/** Keys come in batches, which are shown a tick at a time. Past this many ticks in hand, they are shown faster. */
const SMOOTH_TICKS = 12;
const HURRIED_STEPS = 3;
/** After a wait this long, the board goes on only with some lead to spare, so that it does not stutter. */
const LONG_WAIT_TICKS = 15;
const SPARE_TICKS = 20;

/** What the rounds of a match share. */
export interface Common {
  tapes: readonly [Tape, Tape];
  checks: Checks;
  /** Null for a watcher. */
  own: { seat: Seat; seating: Seating } | null;
}

export class Lockstep implements Stepper {
  /** As it is shown: the own board as it stands, the other as it is confirmed, and only a confirmed result. */
  readonly round: Round;
  readonly keys: readonly TimedKey[][];
  /** The ticks for which the own board has now stood still, for want of news. */
  heldTicks = 0;
  private readonly lead: Lead | null;
  private readonly source: KeySource | null;

  /** Plays at once all that the tapes hold of the round. `start` is its place on them. */
  constructor(
    private readonly confirmed: LiveRound,
    readonly start: number,
    private readonly common: Common,
  ) {
    const { own } = common;
    const lead = own && new Lead(confirmed.round, own.seat);
    const [left, right] = SEATS.map((seat) =>
      seat === lead?.seat ? lead.side : confirmed.round.sides[seat],
    );
    this.lead = lead;
    this.round = { ...confirmed.round, sides: [left, right] };
    this.keys = SEATS.map((seat) => (seat === lead?.seat ? lead.keys : confirmed.keys[seat]));
    if (lead !== null) this.retrace(lead);
    this.settle();
    this.source =
      own?.seating(confirmed.players[own.seat], { seat: own.seat, round: this.round, depth: 0 }) ?? null;
  }

  get hasKeys(): boolean {
    return this.source?.hasKeys ?? false;
  }

  get ownBoardEnded(): boolean {
    return this.lead?.ended ?? false;
  }

  /** The ticks that could be confirmed now. */
  get backlog(): number {
    const { tick, result } = this.confirmed.round;
    return result === null ? Math.min(this.known(0), this.known(1), this.lead?.tick ?? ROUND_SPAN) - tick : 0;
  }

  /** Nothing can happen until more keys come. */
  get starved(): boolean {
    const { lead } = this;
    if (this.confirmed.round.result !== null) return false;
    if (lead === null || lead.ended) return this.backlog === 0;
    const allowed = INCOMING_TICKS - (this.heldTicks > LONG_WAIT_TICKS ? SPARE_TICKS : 0);
    return lead.tick - this.known(otherSeat(lead.seat)) >= allowed;
  }

  step(): RoundEvent[] {
    const events: RoundEvent[] = [];
    const { backlog, lead, source } = this;
    for (let steps = backlog > SMOOTH_TICKS ? HURRIED_STEPS : Math.min(backlog, 1); steps > 0; steps--)
      events.push(...this.confirm());
    if (lead === null || source === null || lead.ended || this.round.result !== null) return events;
    this.heldTicks = this.starved ? this.heldTicks + 1 : 0;
    return this.heldTicks > 0 ? events : [...events, ...this.advanceLead(lead, source)];
  }

  /** Confirms all that can be. */
  settle(): void {
    while (this.backlog > 0) this.confirm();
    this.round.tick = this.lead?.tick ?? this.confirmed.round.tick;
  }

  private known(seat: Seat): number {
    return clamp(this.common.tapes[seat].length - this.start, { min: 0, max: ROUND_SPAN });
  }

  /** Returns the events that the own board has not shown already. */
  private confirm(): RoundEvent[] {
    const { confirmed, lead } = this;
    const { tick, result } = confirmed.round;
    if (result !== null) return [];
    const events = confirmed.step().filter(({ seat }) => seat !== lead?.seat);
    for (const event of events) if (event.type === 'match') lead?.hear(event, tick);
    this.common.checks.note(confirmed.round, this.start);
    this.round.result = confirmed.round.result;
    if (lead === null) this.round.tick = confirmed.round.tick;
    return events;
  }

  private advanceLead(lead: Lead, source: KeySource): RoundEvent[] {
    const events = lead.step((side, tick) => {
      const key = source.keyFor(side, tick);
      this.common.tapes[lead.seat].write(this.start + tick, key);
      return key;
    });
    this.round.tick = lead.tick;
    source.afterTick?.(events);
    return events;
  }

  /** Brings the own board to where its tape ends, as after a reload. */
  private retrace(lead: Lead): void {
    const tape = this.common.tapes[lead.seat];
    while (!lead.ended && lead.tick < this.known(lead.seat)) {
      if (lead.tick - this.confirmed.round.tick < INCOMING_TICKS)
        lead.step((_side, tick) => tape.keyAt(this.start + tick));
      else if (this.backlog > 0) this.confirm();
      else return;
    }
  }
}

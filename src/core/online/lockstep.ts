// Plays one round on two machines. The "confirmed" round advances only through ticks for which both seats' keys are
// known. The local player's board runs ahead of it as a Prediction, so that their keys have no input delay.
import { clamp } from '../common/range';
import type { Stepper } from '../match/flow';
import type { TimedKey } from '../match/key-log';
import type { KeySource, KeySourceFactory } from '../match/key-source';
import type { LiveRound } from '../match/live-round';
import { otherSeat, type RoundEvent, SEATS, type Seat } from '../rules/events';
import type { Round } from '../rules/round';
import { INCOMING_TICKS } from '../rules/timing';
import type { HashLog } from './hash-log';
import { type InputLog, ROUND_SPAN } from './input-log';
import { Prediction } from './prediction';

/**
 * The other player's keys arrive in batches, and are shown one tick at a time. When more than this many ticks are
 * waiting, they are shown HURRIED_STEPS at a time.
 */
const SMOOTH_TICKS = 12;
const HURRIED_STEPS = 3;
/** After a wait this long, the board goes on only once it has SPARE_TICKS in hand, so that it does not stutter. */
const LONG_WAIT_TICKS = 15;
const SPARE_TICKS = 20;

/** The state that all the rounds of a match share. */
export interface SharedState {
  logs: readonly InputLog[];
  hashLog: HashLog;
  /** The player at this machine, or null for a watcher. */
  own: { seat: Seat; createSource: KeySourceFactory } | null;
}

/** Steps the confirmed round and the local player's prediction together, and combines them for display. */
export class Lockstep implements Stepper {
  /** The round to show: the local player's predicted board, the other's confirmed board, and the confirmed result. */
  readonly round: Round;
  readonly keys: readonly TimedKey[][];
  /** For how many ticks in a row the local board has stood still, waiting for the other player's keys. */
  heldTicks = 0;
  private readonly prediction: Prediction | null;
  private readonly source: KeySource | null;

  /** Plays at once as much of the round as the input logs hold. `start` is the round's first position in them. */
  constructor(
    private readonly confirmed: LiveRound,
    readonly start: number,
    private readonly shared: SharedState,
  ) {
    const { own } = shared;
    const prediction = own && new Prediction(confirmed.round, own.seat);
    const [left, right] = SEATS.map((seat) =>
      seat === prediction?.seat ? prediction.side : confirmed.round.sides[seat],
    );
    this.prediction = prediction;
    this.round = { ...confirmed.round, sides: [left, right] };
    this.keys = SEATS.map((seat) => (seat === prediction?.seat ? prediction.keys : confirmed.keys[seat]));
    if (prediction !== null) this.retrace(prediction);
    this.settle();
    this.source =
      own?.createSource(confirmed.players[own.seat], { seat: own.seat, round: this.round, depth: 0 }) ?? null;
  }

  get hasKeys(): boolean {
    return this.source?.hasKeys ?? false;
  }

  get ownBoardEnded(): boolean {
    return this.prediction?.ended ?? false;
  }

  /** How many more ticks could be confirmed now. */
  get backlog(): number {
    const { tick, result } = this.confirmed.round;
    return result === null
      ? Math.min(this.known(0), this.known(1), this.prediction?.tick ?? ROUND_SPAN) - tick
      : 0;
  }

  /** Whether the round cannot go on until more keys arrive. */
  get starved(): boolean {
    const { prediction } = this;
    if (this.confirmed.round.result !== null) return false;
    if (prediction === null || prediction.ended) return this.backlog === 0;
    const allowed = INCOMING_TICKS - (this.heldTicks > LONG_WAIT_TICKS ? SPARE_TICKS : 0);
    return prediction.tick - this.known(otherSeat(prediction.seat)) >= allowed;
  }

  step(): RoundEvent[] {
    const events: RoundEvent[] = [];
    const { backlog, prediction, source } = this;
    for (let steps = backlog > SMOOTH_TICKS ? HURRIED_STEPS : Math.min(backlog, 1); steps > 0; steps--)
      events.push(...this.confirm());
    if (prediction === null || source === null || prediction.ended || this.round.result !== null)
      return events;
    this.heldTicks = this.starved ? this.heldTicks + 1 : 0;
    return this.heldTicks > 0 ? events : [...events, ...this.advancePrediction(prediction, source)];
  }

  /** Confirms every tick that can be confirmed. */
  settle(): void {
    while (this.backlog > 0) this.confirm();
    this.round.tick = this.prediction?.tick ?? this.confirmed.round.tick;
  }

  /** For how many ticks of this round a seat's keys are known. */
  private known(seat: Seat): number {
    return clamp(this.shared.logs[seat].length - this.start, { min: 0, max: ROUND_SPAN });
  }

  /** Confirms one tick. Returns its events, except the local seat's, which the prediction has already shown. */
  private confirm(): RoundEvent[] {
    const { confirmed, prediction } = this;
    const { tick, result } = confirmed.round;
    if (result !== null) return [];
    const events = confirmed.step().filter(({ seat }) => seat !== prediction?.seat);
    for (const event of events) if (event.type === 'run') prediction?.hear(event, tick);
    this.shared.hashLog.note(confirmed.round, this.start);
    this.round.result = confirmed.round.result;
    if (prediction === null) this.round.tick = confirmed.round.tick;
    return events;
  }

  private advancePrediction(prediction: Prediction, source: KeySource): RoundEvent[] {
    const log = this.shared.logs[prediction.seat];
    const events = prediction.step((side, tick) => {
      // If both pages have lost keys, this player's log may reach far beyond the other's. Those ticks are played already.
      if (this.start + tick < log.length) return log.keyAt(this.start + tick);
      const key = source.keyFor(side, tick);
      log.write(this.start + tick, key);
      return key;
    });
    this.round.tick = prediction.tick;
    source.afterTick?.(events);
    return events;
  }

  /** Replays the local player's input log into the prediction, as is needed after a reload. */
  private retrace(prediction: Prediction): void {
    const log = this.shared.logs[prediction.seat];
    while (!prediction.ended && prediction.tick < this.known(prediction.seat)) {
      if (prediction.tick - this.confirmed.round.tick < INCOMING_TICKS)
        prediction.step((_side, tick) => log.keyAt(this.start + tick));
      else if (this.backlog > 0) this.confirm();
      else return;
    }
  }
}

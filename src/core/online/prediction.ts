import type { TimedKey } from '../match/key-log';
import type { Key } from '../rules/board';
import type { RoundEvent, RunEvent, Seat } from '../rules/events';
import { copyRound, queueAttack, type Round, stepRound } from '../rules/round';
import type { Side } from '../rules/side';

/**
 * One seat's half of a round, played alone and ahead of the confirmed round. It never needs to be rolled back, as long
 * as each of the other seat's attacks is passed to `hear` within INCOMING_TICKS, before its marbles can land.
 */
export class Prediction {
  readonly keys: TimedKey[] = [];
  private readonly round: Round;
  private readonly seats: readonly Seat[];

  constructor(
    dealt: Round,
    readonly seat: Seat,
  ) {
    this.round = copyRound(dealt);
    this.seats = [seat];
  }

  get tick(): number {
    return this.round.tick;
  }

  get side(): Side {
    return this.round.sides[this.seat];
  }

  /**
   * Whether the board has overflowed or the time is up. Only the confirmed round, which has both seats, says who won.
   */
  get ended(): boolean {
    return this.round.result !== null;
  }

  step(keyFor: (side: Side, tick: number) => Key | null): RoundEvent[] {
    const { tick } = this;
    const events = stepRound(this.round, keyFor, this.seats);
    for (const event of events) if (event.type === 'key') this.keys.push({ tick, key: event.key });
    return events;
  }

  /** Queues an attack that the other seat made at an earlier tick, ahead of any marbles that have dripped since. */
  hear(attack: RunEvent, tick: number): void {
    queueAttack(this.side, attack, tick);
    this.side.incoming.sort((a, b) => a.due - b.due);
  }
}

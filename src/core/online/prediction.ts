import type { TimedKey } from '../match/key-log';
import type { Key } from '../rules/board';
import type { RoundEvent, RunEvent, Seat } from '../rules/events';
import { copyRound, queueAttack, type Round, stepRound } from '../rules/round';
import type { Side } from '../rules/side';

/**
 * One seat's half of a round, played alone. It is the true one as long as each attack is heard of
 * within INCOMING_TICKS, before its marbles can land.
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

  /** The board is full or the time is up. Who won takes the other half too. */
  get ended(): boolean {
    return this.round.result !== null;
  }

  step(keyFor: (side: Side, tick: number) => Key | null): RoundEvent[] {
    const { tick } = this;
    const events = stepRound(this.round, keyFor, this.seats);
    for (const event of events) if (event.type === 'key') this.keys.push({ tick, key: event.key });
    return events;
  }

  /** Of an attack made at an earlier tick. It goes before the marbles that have dripped since. */
  hear(attack: RunEvent, tick: number): void {
    queueAttack(this.side, attack, tick);
    this.side.incoming.sort((a, b) => a.due - b.due);
  }
}

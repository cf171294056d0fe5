import type { Key } from '../rules/board';
import type { RoundEvent, Seat } from '../rules/events';
import { copyRound, type Round, stepRound } from '../rules/round';
import { afterChain } from '../rules/side';

const KEY_TICKS = 36;

/** Plays other keys from a moment of a replay, slowly, on a copy in which nothing else moves. */
export class Demonstration {
  readonly round: Round;
  private pressed = 0;
  private nextKey: number;

  constructor(
    from: Round,
    readonly seat: Seat,
    private readonly keys: string,
  ) {
    const round = copyRound(from);
    round.sides[seat] = afterChain(round.sides[seat], round.tick);
    for (const side of round.sides) side.incoming = [];
    round.nextDrip = -1;
    this.round = round;
    this.nextKey = round.tick + KEY_TICKS;
  }

  get remaining(): string {
    return this.keys.slice(this.pressed);
  }

  get ended(): boolean {
    return (
      this.round.result !== null || (this.remaining === '' && this.round.sides[this.seat].clearing === null)
    );
  }

  step(): RoundEvent[] {
    return stepRound(this.round, ({ seat }, tick) => {
      if (seat !== this.seat || tick < this.nextKey || this.remaining === '') return null;
      this.nextKey = tick + KEY_TICKS;
      return this.keys[this.pressed++] as Key;
    });
  }
}

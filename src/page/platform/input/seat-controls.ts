import type { PressKind } from '../../../core/match/human-seat';
import type { Device } from '../../../core/match/record';
import type { Key } from '../../../core/rules/board';
import type { Seat } from '../../../core/rules/events';
import { type Bindings, type KeySet, keyFor } from './bindings';
import type { ControlEvent } from './controls';
import { Repeater, type RepeatTiming } from './repeater';

export type Press = (seat: Seat, key: Key, kind: PressKind, device: Device) => void;

export const keySetOf = (humans: readonly Seat[], seat: Seat): KeySet =>
  humans.length === 1 ? 'solo' : (['left', 'right'] as const)[seat];

/** Turns keyboard and gamepad controls into the five keys of the human seats, with auto-repeat. */
export class SeatControls {
  private readonly repeaters = [new Repeater<[Key, Device]>(), new Repeater<[Key, Device]>()];

  constructor(
    private readonly humans: readonly Seat[],
    private readonly press: Press,
  ) {}

  /** Returns whether the control is one of the five keys. Holds are tracked even while presses are ignored. */
  control({ code, type, pad }: ControlEvent, bindings: Bindings): boolean {
    for (const [place, seat] of this.humans.entries()) {
      if (pad !== null && pad % this.humans.length !== place) continue;
      const key = keyFor(bindings, pad === null ? keySetOf(this.humans, seat) : 'pad', code);
      if (key === undefined) continue;
      const device = pad === null ? 'keyboard' : 'gamepad';
      if (type === 'up') this.repeaters[seat].release(code);
      // Rotation does not auto-repeat, because that would only ever happen by accident.
      else if (key !== 'T') this.repeaters[seat].hold(code, [key, device]);
      if (type === 'down') this.press(seat, key, 'press', device);
      return true;
    }
    return false;
  }

  advance(elapsedMs: number, timing: RepeatTiming): void {
    for (const seat of this.humans) {
      const repeat = this.repeaters[seat].advance(elapsedMs, timing);
      if (repeat !== null) this.press(seat, repeat[0], 'repeat', repeat[1]);
    }
  }

  releaseAll(): void {
    for (const repeater of this.repeaters) repeater.releaseAll();
  }
}

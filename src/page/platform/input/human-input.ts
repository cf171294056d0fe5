import { computed } from '@preact/signals';
import type { Gesture } from '../../../core/exercise/attempt';
import type { PressKind } from '../../../core/match/human-seat';
import type { Device } from '../../../core/match/record';
import { type Key, slideLimits } from '../../../core/rules/board';
import type { RoundEvent, Seat } from '../../../core/rules/events';
import type { Round } from '../../../core/rules/round';
import { afterChain } from '../../../core/rules/side';
import { isMenuOpen } from '../navigation/layers';
import { preferences } from '../storage/preferences';
import { withDefaults } from './bindings';
import type { ControlEvent } from './controls';
import { type BoardPoint, columnAt, Drag } from './drag';
import { type Press, SeatControls } from './seat-controls';

export const bindings = computed(() => withDefaults(preferences.value.bindings));

/** Where a person's keys go: to their seat in a match, or to an exercise. */
export interface KeyTarget {
  press(key: Key, kind: PressKind, gesture?: Gesture): void;
  /** Moves the cursor, key by key, from the column `cursor` to `column`. */
  aim(column: number, cursor: number, gesture?: Gesture): void;
}

interface Options {
  humans: readonly Seat[];
  targetOf(seat: Seat): KeyTarget;
  /** Returns the round while it accepts keys, and null during a countdown, a pause or a result. */
  openRound(): Round | null;
  onUse?(seat: Seat, device: Device): void;
  /**
   * Set where every key counts against the player. Held keys then do not repeat, and a swipe leaves the cursor alone.
   */
  countsKeys?: boolean;
}

/** A finger or the mouse, from when it goes down on a board until it is lifted. */
interface Pointer {
  id: number;
  device: Device;
  column: number;
  drag: Drag;
  madeKeys: boolean;
}

/** Turns the input of every device into the five keys of the human seats. */
export class HumanInput {
  /** Whether the last input came from a finger or a mouse. */
  pointing = matchMedia('(pointer: coarse)').matches;
  private readonly controls: SeatControls;
  private readonly pointers = new Map<Seat, Pointer>();

  constructor(private readonly options: Options) {
    this.controls = new SeatControls(options.humans, this.press);
  }

  readonly press: Press = (seat, key, kind, device) => this.openTarget(seat, device)?.press(key, kind);

  /** Returns whether the control is one of the five keys. */
  control(event: ControlEvent): boolean {
    return this.controls.control(event, bindings.peek());
  }

  repeatHeld(elapsedMs: number): void {
    if (!this.options.countsKeys && !isMenuOpen()) this.controls.advance(elapsedMs, preferences.value);
  }

  releaseAll(): void {
    this.controls.releaseAll();
    this.pointers.clear();
  }

  pointerDown(seat: Seat, id: number, point: BoardPoint, device: Device): void {
    const round = this.options.openRound();
    if (round === null) return;
    const column = columnAt(point);
    const limits = slideLimits(afterChain(round.sides[seat], round.tick).board.columns[column]);
    const pointer = { id, device, column, drag: new Drag(point, limits), madeKeys: false };
    this.pointers.set(seat, pointer);
    // Where keys are counted, the cursor does not move until the gesture turns out not to be a swipe.
    if (!this.options.countsKeys) this.aim(seat, pointer);
  }

  pointerMove(seat: Seat, id: number, point: BoardPoint): void {
    const pointer = this.pointers.get(seat);
    if (pointer?.id !== id) return;
    for (const key of pointer.drag.moveTo(point)) {
      if (this.options.countsKeys && key !== 'T') this.aim(seat, pointer);
      pointer.madeKeys = true;
      this.openTarget(seat, pointer.device)?.press(key, 'drag', pointer);
    }
  }

  pointerUp(seat: Seat, id: number, cancelled: boolean): void {
    const pointer = this.pointers.get(seat);
    if (pointer?.id !== id) return;
    this.pointers.delete(seat);
    if (this.options.countsKeys && !pointer.madeKeys && !cancelled) this.aim(seat, pointer);
  }

  /** A run ends a drag, because the board under the finger is about to change. */
  played(events: readonly RoundEvent[]): void {
    for (const event of events)
      if (event.type === 'run' && event.link === 1) this.pointers.delete(event.seat);
  }

  private aim(seat: Seat, pointer: Pointer): void {
    const cursor = this.options.openRound()?.sides[seat].board.cursor;
    if (cursor !== undefined) this.openTarget(seat, pointer.device)?.aim(pointer.column, cursor, pointer);
  }

  /**
   * Returns where a seat's key should go, or null while keys must not reach the board. That includes while a menu is
   * open, because an online match can go on behind it and the arrow keys then belong to the menu.
   */
  private openTarget(seat: Seat, device: Device): KeyTarget | null {
    if (this.options.openRound() === null || isMenuOpen()) return null;
    this.pointing = device === 'touch' || device === 'mouse';
    this.options.onUse?.(seat, device);
    return this.options.targetOf(seat);
  }
}

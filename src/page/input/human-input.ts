import { computed } from '@preact/signals';
import { clamp } from '../../core/common/range';
import { HumanSeat } from '../../core/match/human-seat';
import type { LiveRound } from '../../core/match/live-round';
import type { Device } from '../../core/match/record';
import { COLUMNS, slideRoom } from '../../core/rules/board';
import type { RoundEvent, Seat } from '../../core/rules/events';
import { afterChain } from '../../core/rules/side';
import { preferences } from '../storage/preferences';
import { withDefaults } from './bindings';
import type { ControlEvent } from './controls';
import { type BoardPoint, Drag } from './drag';
import { type Press, SeatControls } from './seat-controls';

export const bindings = computed(() => withDefaults(preferences.value.bindings));

/** Carries every device's input to the human seats of whichever round is open for keys. */
export class HumanInput {
  /** Whether the last input came from a finger or a mouse. */
  pointing = matchMedia('(pointer: coarse)').matches;
  private readonly controls: SeatControls;
  private readonly drags = new Map<Seat, { drag: Drag; device: Device; pointerId: number }>();

  constructor(
    humans: readonly Seat[],
    /** Null during a countdown, a pause or a result. */
    private readonly openRound: () => LiveRound | null,
    private readonly onUse: (seat: Seat, device: Device) => void = () => undefined,
  ) {
    this.controls = new SeatControls(humans, this.press);
  }

  readonly press: Press = (seat, key, kind, device) => {
    this.seatFor(seat, device)?.press(key, kind);
  };

  get hasKeys(): boolean {
    return this.openRound()?.seats.some((source) => source instanceof HumanSeat && source.hasKeys) ?? false;
  }

  control(event: ControlEvent): boolean {
    return this.controls.control(event, bindings.peek());
  }

  repeatHeld(elapsedMs: number): void {
    this.controls.advance(elapsedMs, preferences.value);
  }

  releaseAll(): void {
    this.controls.releaseAll();
    this.drags.clear();
  }

  pointerDown(seat: Seat, pointerId: number, point: BoardPoint, device: Device): void {
    const round = this.openRound()?.round;
    if (round === undefined) return;
    const column = clamp(Math.round(point.x), { min: 0, max: COLUMNS - 1 });
    this.seatFor(seat, device)?.aim(column, round.sides[seat].board.cursor);
    const room = slideRoom(afterChain(round.sides[seat], round.tick).board.columns[column]);
    this.drags.set(seat, { drag: new Drag(point, room), device, pointerId });
  }

  pointerMove(seat: Seat, pointerId: number, point: BoardPoint): void {
    const held = this.drags.get(seat);
    if (held?.pointerId !== pointerId) return;
    for (const key of held.drag.moveTo(point)) this.press(seat, key, 'drag', held.device);
  }

  pointerUp(seat: Seat, pointerId: number): void {
    if (this.drags.get(seat)?.pointerId === pointerId) this.drags.delete(seat);
  }

  /** A match ends a drag: the board under the finger is about to change. */
  follow(events: readonly RoundEvent[]): void {
    for (const event of events) if (event.type === 'match' && event.link === 1) this.drags.delete(event.seat);
  }

  private seatFor(seat: Seat, device: Device): HumanSeat | null {
    const source = this.openRound()?.seats[seat];
    if (!(source instanceof HumanSeat)) return null;
    this.pointing = device === 'touch' || device === 'mouse';
    this.onUse(seat, device);
    return source;
  }
}

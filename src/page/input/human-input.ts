import { computed } from '@preact/signals';
import type { HumanSeat } from '../../core/match/human-seat';
import type { Device } from '../../core/match/record';
import { slideRoom } from '../../core/rules/board';
import type { RoundEvent, Seat } from '../../core/rules/events';
import type { Round } from '../../core/rules/round';
import { afterChain } from '../../core/rules/side';
import { preferences } from '../storage/preferences';
import { withDefaults } from './bindings';
import type { ControlEvent } from './controls';
import { type BoardPoint, columnAt, Drag } from './drag';
import { type Press, SeatControls } from './seat-controls';

export const bindings = computed(() => withDefaults(preferences.value.bindings));

/** Carries every device's input to the human seats. */
export class HumanInput {
  /** Whether the last input came from a finger or a mouse. */
  pointing = matchMedia('(pointer: coarse)').matches;
  private readonly controls: SeatControls;
  private readonly drags = new Map<Seat, { drag: Drag; device: Device; pointerId: number }>();

  constructor(
    humans: readonly Seat[],
    /** By seat, for the round in play. */
    private readonly seats: readonly HumanSeat[],
    /** Null during a countdown, a pause or a result. */
    private readonly openRound: () => Round | null,
    private readonly onUse: (seat: Seat, device: Device) => void = () => undefined,
  ) {
    this.controls = new SeatControls(humans, this.press);
  }

  readonly press: Press = (seat, key, kind, device) => {
    this.seatFor(seat, device)?.press(key, kind);
  };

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
    const round = this.openRound();
    if (round === null) return;
    const column = columnAt(point);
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
  played(events: readonly RoundEvent[]): void {
    for (const event of events) if (event.type === 'match' && event.link === 1) this.drags.delete(event.seat);
  }

  private seatFor(seat: Seat, device: Device): HumanSeat | null {
    if (this.openRound() === null) return null;
    this.pointing = device === 'touch' || device === 'mouse';
    this.onUse(seat, device);
    return this.seats[seat];
  }
}

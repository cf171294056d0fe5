import Phaser from 'phaser';
import { otherSeat } from '../../core/rules/events';
import { activeSeats, type Round } from '../../core/rules/round';
import { highContrast } from '../platform/storage/appearance';
import { BoardView } from './board-view';
import { BoardGeometry } from './geometry';
import { Palette, type Pictures } from './palette';
import type { Show } from './show';

/** A show, and the page's element for each of its boards. */
export interface Booking {
  show: Show;
  slots: readonly HTMLElement[];
}

const MAX_PIXEL_RATIO = 3;

/** Runs a show's boards: each frame it advances the show, draws the state and decorates the events. */
export class BoardScene extends Phaser.Scene {
  private booking: Booking | null = null;
  private views: BoardView[] = [];
  private palettes: Palette[] = [];
  private shown: Round | null = null;
  /** The pixel ratio and contrast at the last measuring; empty when a slot may have moved since. */
  private measuredFor = '';
  /** All that the boards were laid out for. */
  private layout = '';

  constructor(
    private readonly pictures: Pictures,
    private readonly onReady: () => void,
  ) {
    super('boards');
  }

  create(): void {
    this.onReady();
  }

  book(booking: Booking | null): void {
    this.booking = booking;
    this.clear();
  }

  measureAgain(): void {
    this.measuredFor = '';
  }

  /** The next frame paints everything anew. */
  clear(): void {
    for (const object of [...this.children.list]) object.destroy();
    for (const palette of this.palettes.splice(0)) palette.destroy();
    this.views = [];
    this.shown = null;
    this.layout = '';
    this.measureAgain();
  }

  override update(_time: number, elapsedMs: number): void {
    const { booking } = this;
    if (booking === null) return;
    // An exception that left this method would stop Phaser's loop for good.
    try {
      this.frame(booking, elapsedMs);
    } catch (error) {
      this.book(null);
      booking.show.fail(error);
    }
  }

  private frame({ show, slots }: Booking, elapsedMs: number): void {
    const events = show.advance(elapsedMs);
    const { round } = show;
    const look = `${devicePixelRatio} ${highContrast.value}`;
    if (this.measuredFor !== look) this.layOut(round, slots, look);
    this.measuredFor = look;
    for (const palette of this.palettes) palette.paintAhead();

    const jumped = this.shown !== round;
    this.shown = round;
    for (const event of jumped ? [] : events) {
      const view = this.views[event.seat];
      const target = otherSeat(event.seat);
      view.decorate(event);
      if (event.type !== 'match' || this.views.length === 1) continue;
      view.effects.attack(event, this.views[target].queue.tailOf(round.sides[target].incoming.length));
    }
    for (const seat of activeSeats(round.goal)) this.views[seat].draw(show, elapsedMs, jumped);
  }

  /** The canvas has one pixel for each device pixel, and every texture is painted at that size. */
  private layOut(round: Round, slots: readonly HTMLElement[], look: string): void {
    const frame = this.game.canvas.getBoundingClientRect();
    const boxes = slots.map((slot) => slot.getBoundingClientRect());
    const layout = JSON.stringify([look, frame, boxes]);
    if (layout === this.layout) return;
    this.clear();
    this.layout = layout;
    const ratio = Math.min(devicePixelRatio, MAX_PIXEL_RATIO);
    this.scale.resize(
      Math.max(1, Math.round(frame.width * ratio)),
      Math.max(1, Math.round(frame.height * ratio)),
    );
    this.views = activeSeats(round.goal).map((seat) => {
      const { x, y, width, height } = boxes[seat];
      const slot = {
        x: (x - frame.x) * ratio,
        y: (y - frame.y) * ratio,
        width: width * ratio,
        height: height * ratio,
      };
      const geometry = new BoardGeometry(slot, seat);
      const palette = new Palette(this.textures, this.pictures, {
        cell: geometry.cell,
        highContrast: highContrast.value,
      });
      this.palettes.push(palette);
      return new BoardView({ scene: this, palette, geometry }, seat);
    });
  }
}

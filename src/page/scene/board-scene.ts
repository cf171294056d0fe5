import Phaser from 'phaser';
import { otherSeat } from '../../core/rules/events';
import { activeSeats, type Round } from '../../core/rules/round';
import { highContrast } from '../storage/appearance';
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
  /** The pixel ratio and contrast that the boards were drawn for; empty when they need laying out again. */
  private drawnFor = '';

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

  invalidate(): void {
    this.drawnFor = '';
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
    if (this.drawnFor !== look) this.layOut(round, slots);
    this.drawnFor = look;

    const jumped = this.shown !== round;
    this.shown = round;
    for (const event of jumped ? [] : events) {
      const view = this.views[event.seat];
      const target = otherSeat(event.seat);
      view.decorate(event);
      if (event.type !== 'match' || this.views.length === 1) continue;
      view.effects.attack(event, this.views[target].queue.beadAt(round.sides[target].incoming.length));
    }
    for (const seat of activeSeats(round.goal))
      this.views[seat].draw(round.sides[seat], round.result, show.guide(seat), elapsedMs, jumped);
  }

  /** The canvas has one pixel for each device pixel, and every texture is painted at that size. */
  private layOut(round: Round, slots: readonly HTMLElement[]): void {
    this.clear();
    const ratio = Math.min(devicePixelRatio, MAX_PIXEL_RATIO);
    const frame = this.game.canvas.getBoundingClientRect();
    this.scale.resize(
      Math.max(1, Math.round(frame.width * ratio)),
      Math.max(1, Math.round(frame.height * ratio)),
    );
    this.views = activeSeats(round.goal).map((seat) => {
      const { x, y, width, height } = slots[seat].getBoundingClientRect();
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
      return new BoardView(this, palette, geometry);
    });
  }

  private clear(): void {
    for (const object of [...this.children.list]) object.destroy();
    for (const palette of this.palettes.splice(0)) palette.destroy();
    this.views = [];
    this.shown = null;
    this.invalidate();
  }
}

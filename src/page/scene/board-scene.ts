import Phaser from 'phaser';
import { otherSeat } from '../../core/rules/events';
import { activeSeats, type Round } from '../../core/rules/round';
import { highContrast } from '../platform/storage/appearance';
import { BoardView } from './board-view';
import { BoardGeometry } from './geometry';
import type { SceneSource } from './scene-source';
import { type Pictures, TextureCache } from './texture-cache';

/** A show, and the page's element for each of its boards. */
export interface Mount {
  source: SceneSource;
  slots: readonly HTMLElement[];
}

const MAX_PIXEL_RATIO = 3;

/** Runs a show's boards: each frame it advances the show, draws the state and decorates the events. */
export class BoardScene extends Phaser.Scene {
  private mount: Mount | null = null;
  private views: BoardView[] = [];
  private textureCaches: TextureCache[] = [];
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

  setMount(mount: Mount | null): void {
    this.mount = mount;
    this.clear();
  }

  measureAgain(): void {
    this.measuredFor = '';
  }

  /** The next frame paints everything anew. */
  clear(): void {
    for (const object of [...this.children.list]) object.destroy();
    for (const textureCache of this.textureCaches.splice(0)) textureCache.destroy();
    this.views = [];
    this.shown = null;
    this.layout = '';
    this.measureAgain();
  }

  override update(_time: number, elapsedMs: number): void {
    const { mount } = this;
    if (mount === null) return;
    // An exception that left this method would stop Phaser's loop for good.
    try {
      this.frame(mount, elapsedMs);
    } catch (error) {
      this.setMount(null);
      mount.source.fail(error);
    }
  }

  private frame({ source, slots }: Mount, elapsedMs: number): void {
    const events = source.advance(elapsedMs);
    const { round } = source;
    const look = `${devicePixelRatio} ${highContrast.value}`;
    if (this.measuredFor !== look) this.layOut(round, slots, look);
    this.measuredFor = look;
    for (const textureCache of this.textureCaches) textureCache.paintAhead();

    const jumped = this.shown !== round;
    this.shown = round;
    for (const event of jumped ? [] : events) {
      const view = this.views[event.seat];
      const target = otherSeat(event.seat);
      view.decorate(event);
      if (event.type !== 'run' || this.views.length === 1) continue;
      view.effects.attack(event, this.views[target].queue.tailOf(round.sides[target].incoming.length));
    }
    for (const seat of activeSeats(round.goal)) this.views[seat].draw(source, elapsedMs, jumped);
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
      const textureCache = new TextureCache(this.textures, this.pictures, {
        cell: geometry.cell,
        highContrast: highContrast.value,
      });
      this.textureCaches.push(textureCache);
      return new BoardView({ scene: this, textureCache, geometry }, seat);
    });
  }
}

import Phaser from 'phaser';
import { otherSeat } from '../../core/rules/events';
import { activeSeats, type Round } from '../../core/rules/round';
import { highContrast } from '../platform/storage/appearance';
import { BoardView } from './board-view';
import { BoardGeometry } from './geometry';
import type { SceneSource } from './scene-source';
import { type MarbleImages, TextureCache } from './texture-cache';

/** What the scene is to draw: a source, and the page element that each of its boards goes in. */
export interface Mount {
  source: SceneSource;
  slots: readonly HTMLElement[];
}

const MAX_PIXEL_RATIO = 3;

/** The Phaser scene. In each frame it advances its source, draws the boards and adds effects for the new events. */
export class BoardScene extends Phaser.Scene {
  private mount: Mount | null = null;
  private views: BoardView[] = [];
  private textureCaches: TextureCache[] = [];
  private shown: Round | null = null;
  /** The pixel ratio and contrast when the slots were last measured. It is empty if they need measuring again. */
  private measuredFor = '';
  /** Everything that the current layout depends on, as one string, so that a change is easy to detect. */
  private layout = '';

  constructor(
    private readonly marbleImages: MarbleImages,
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

  /** Destroys every image and texture. The next frame lays out and paints them all again. */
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
    // An exception that escaped this method would stop Phaser's loop permanently.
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

  /** Rebuilds the boards if their slots have changed. The canvas and its textures are painted at device resolution. */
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
      const textureCache = new TextureCache(this.textures, this.marbleImages, {
        cell: geometry.cell,
        highContrast: highContrast.value,
      });
      this.textureCaches.push(textureCache);
      return new BoardView({ scene: this, textureCache, geometry }, seat);
    });
  }
}

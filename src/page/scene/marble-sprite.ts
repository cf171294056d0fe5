import { COLUMNS } from '../../core/rules/board';
import type { Marble } from '../../core/rules/marble';
import { marbleLayers } from './art';
import type { DrawingContext } from './drawing-context';
import { Image } from './image';
import { Z_ORDER } from './z-order';

const WRAP_MS = 230;
/** Radians turned for each cell still to travel, so that a marble comes to rest upright. */
const ROLL = 2.2;
const AT_REST = 0.004;
/** The time constant of movement: a marble covers about two thirds of its remaining way in this time. */
const EASE_MS = 38;

/** The share of its remaining way that a marble covers in a frame of this length. */
export const shareIn = (elapsedMs: number): number => Math.min(0.99, 1 - Math.exp(-elapsedMs / EASE_MS));

/** Moves `value` by `share` of the way to `target`, and snaps to the target once the distance is too small to see. */
export function approach(value: number, target: number, share: number): number {
  return Math.abs(target - value) < AT_REST ? target : value + (target - value) * share;
}

/** One marble on screen. It only ever moves towards the cell that the rules have already put it in. */
export class MarbleSprite {
  /** At rest, `body` shows the whole marble. While it rolls, `gloss` is a second image that stays upright over it. */
  private readonly body: Image;
  private readonly gloss: Image;
  readonly textures: { resting: string; rolling: string };
  /** How far a rotation has carried the marble from the last column round to the first. It is 1 at all other times. */
  private wrap = 1;
  private raised = 0;
  size = 1;

  constructor(
    private readonly context: DrawingContext,
    readonly marble: Marble,
    public column: number,
    public row: number,
  ) {
    const { scene, textureCache } = context;
    const { body, upright } = marbleLayers(marble);
    this.textures = {
      resting: textureCache.layers([body, ...upright], { shadow: true }),
      rolling: textureCache.layers([body], { shadow: true }),
    };
    this.body = new Image(scene, 0, 0, this.textures.rolling);
    this.gloss = new Image(scene, 0, 0, textureCache.layers(upright));
    this.setDepth(Z_ORDER.marble);
  }

  startWrap(): void {
    this.wrap = 0;
    this.setDepth(Z_ORDER.lifted);
  }

  /** Moves towards a cell and a size. `share` is how much of the remaining way to cover now, so 1 arrives at once. */
  moveTowards(column: number, row: number, size: number, share: number, elapsedMs: number): void {
    const arrived = this.wrap === 1 && this.column === column && this.row === row && this.size === size;
    if (arrived && !this.gloss.visible) return;
    let lift = 0;
    if (this.wrap < 1) {
      this.wrap = share === 1 ? 1 : Math.min(1, this.wrap + elapsedMs / WRAP_MS);
      this.column = column + ((COLUMNS - 1 - column) * (1 + Math.cos(Math.PI * this.wrap))) / 2;
      lift = Math.sin(Math.PI * this.wrap);
      if (this.wrap === 1) this.setDepth(Z_ORDER.marble);
    } else {
      this.column = approach(this.column, column, share);
    }
    this.row = approach(this.row, row, share);
    this.size = approach(this.size, size, share);

    const { geometry } = this.context;
    const x = Math.round(geometry.x(this.column));
    const y = Math.round(geometry.y(this.row - lift));
    const scale = this.size + 0.25 * lift;
    if (this.gloss.visible === arrived)
      this.body.setTexture(arrived ? this.textures.resting : this.textures.rolling);
    this.gloss.setVisible(!arrived).setPosition(x, y).setScale(scale);
    this.body.setPosition(x, y).setScale(scale);
    this.body.rotation = ROLL * (this.column - column + this.row - row);
  }

  /** Lifts the marble above its cell without rolling it. */
  raise(cells: number): void {
    if (cells === this.raised) return;
    this.raised = cells;
    this.body.y = this.gloss.y = Math.round(this.context.geometry.y(this.row - cells));
  }

  setAlpha(alpha: number): void {
    if (this.body.alpha === alpha) return;
    this.body.setAlpha(alpha);
    this.gloss.setAlpha(alpha);
  }

  destroy(): void {
    this.body.destroy();
    this.gloss.destroy();
  }

  private setDepth(depth: number): void {
    this.body.setDepth(depth);
    this.gloss.setDepth(depth);
  }
}

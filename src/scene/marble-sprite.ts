import type Phaser from 'phaser';
import { marbleLayers } from '../art';
import { COLUMNS } from '../rules/board';
import type { Marble } from '../rules/marble';
import { DEPTH } from './depth';
import type { BoardGeometry } from './geometry';
import type { Palette } from './palette';

const WRAP_MS = 230;
/** Radians turned for each cell still to travel, so that a marble comes to rest upright. */
const ROLL = 2.2;
const AT_REST = 0.004;

/** Moves part of the way to a target, and lands on it once the rest cannot be seen. */
export function approach(value: number, target: number, share: number): number {
  return Math.abs(target - value) < AT_REST ? target : value + (target - value) * share;
}

/** One marble on screen. It only ever chases the cell that the rules have already put it in. */
export class MarbleSprite {
  private readonly shadow: Phaser.GameObjects.Image;
  private readonly layers: Phaser.GameObjects.Image[];
  /** From 0 to 1 on the way round from the last column to the first. */
  private wrap = 1;
  size = 1;

  constructor(
    scene: Phaser.Scene,
    palette: Palette,
    private readonly geometry: BoardGeometry,
    readonly marble: Marble,
    public column: number,
    public row: number,
  ) {
    const { body, upright } = marbleLayers(marble);
    this.shadow = scene.add.image(0, 0, palette.drawn('shadow')).setDepth(DEPTH.shadow);
    this.layers = [[body], upright].map((names) =>
      scene.add.image(0, 0, palette.layers(names)).setDepth(DEPTH.marble),
    );
  }

  startWrap(): void {
    this.wrap = 0;
    for (const layer of this.layers) layer.setDepth(DEPTH.lifted);
  }

  /** `share` is how much of the remaining way to cover in this frame; 1 is at once. */
  chase(column: number, row: number, size: number, share: number, elapsedMs: number): void {
    let lift = 0;
    if (this.wrap < 1) {
      this.wrap = share === 1 ? 1 : Math.min(1, this.wrap + elapsedMs / WRAP_MS);
      this.column = column + ((COLUMNS - 1 - column) * (1 + Math.cos(Math.PI * this.wrap))) / 2;
      lift = Math.sin(Math.PI * this.wrap);
      if (this.wrap === 1) for (const layer of this.layers) layer.setDepth(DEPTH.marble);
    } else {
      this.column = approach(this.column, column, share);
    }
    this.row = approach(this.row, row, share);
    this.size = approach(this.size, size, share);

    const { geometry } = this;
    const x = Math.round(geometry.x(this.column));
    const y = Math.round(geometry.y(this.row - lift));
    const scale = this.size + 0.25 * lift;
    this.shadow
      .setPosition(x + Math.round(0.05 * geometry.cell), y + Math.round(0.09 * geometry.cell))
      .setScale(scale);
    for (const layer of this.layers) layer.setPosition(x, y).setScale(scale);
    this.layers[0].rotation = ROLL * (this.column - column + this.row - row);
  }

  setAlpha(alpha: number): void {
    for (const layer of this.layers) layer.setAlpha(alpha);
  }

  destroy(): void {
    for (const image of [this.shadow, ...this.layers]) image.destroy();
  }
}

import type Phaser from 'phaser';
import { ROWS } from '../../core/rules/board';
import type { Incoming } from '../../core/rules/side';
import { DEPTH } from './depth';
import type { BoardGeometry, Point } from './geometry';
import type { Palette } from './palette';

const SPACING = 0.5;
const CAPACITY = ROWS / SPACING;

/** The incoming queue, as beads in a tube. Their colours are not dealt until they land. */
export class QueueView {
  private readonly beads: Phaser.GameObjects.Image[];
  private readonly plain: string;
  private readonly stone: string;

  constructor(
    scene: Phaser.Scene,
    palette: Palette,
    private readonly geometry: BoardGeometry,
  ) {
    this.plain = palette.drawn('queued');
    this.stone = palette.drawn('queuedStone');
    scene.add.image(geometry.tubeX, geometry.centre.y, palette.drawn('tube')).setDepth(DEPTH.tray);
    this.beads = Array.from({ length: CAPACITY }, (_, index) => {
      const { x, y } = this.beadAt(index);
      return scene.add.image(x, y, this.plain).setDepth(DEPTH.marble);
    });
  }

  beadAt(index: number): Point {
    const row = (Math.min(index, CAPACITY - 1) + 0.5) * SPACING - ROWS / 2;
    return { x: this.geometry.tubeX, y: Math.round(this.geometry.y(row)) };
  }

  draw(incoming: readonly Incoming[]): void {
    this.beads.forEach((bead, index) => {
      bead.setVisible(index < incoming.length);
      const texture = incoming[index]?.stone ? this.stone : this.plain;
      if (bead.texture.key !== texture) bead.setTexture(texture);
    });
  }
}

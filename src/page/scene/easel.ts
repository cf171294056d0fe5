import type Phaser from 'phaser';
import type { BoardGeometry } from './geometry';
import { Image } from './image';
import type { DrawingName, Palette } from './palette';

/** What each part of one board is drawn with. */
export interface Easel {
  readonly scene: Phaser.Scene;
  readonly palette: Palette;
  readonly geometry: BoardGeometry;
}

/** Puts a drawing on the middle of the pitch line. */
export const place = ({ scene, palette, geometry }: Easel, name: DrawingName, depth: number): Image =>
  new Image(scene, geometry.centre.x, geometry.centre.y, palette.drawn(name)).setDepth(depth);

/** For every frame: Phaser does the work of a new texture even when it is the same one. */
export function swap({ palette }: Easel, image: Image, name: DrawingName): Image {
  const key = palette.drawn(name);
  return image.texture.key === key ? image : image.setTexture(key);
}

import type Phaser from 'phaser';
import type { BoardGeometry } from './geometry';
import { Image } from './image';
import type { DrawingName, TextureCache } from './texture-cache';

/** What each part of one board is drawn with. */
export interface DrawingContext {
  readonly scene: Phaser.Scene;
  readonly textureCache: TextureCache;
  readonly geometry: BoardGeometry;
}

/** Adds an image of the named drawing to the scene, at the middle of the pitch line. */
export const place = (
  { scene, textureCache, geometry }: DrawingContext,
  name: DrawingName,
  depth: number,
): Image => new Image(scene, geometry.centre.x, geometry.centre.y, textureCache.drawn(name)).setDepth(depth);

/**
 * Changes an image's drawing. It is cheap enough for every frame, unlike `setTexture`, which does all its work even
 * when the texture is the same.
 */
export function swap({ textureCache }: DrawingContext, image: Image, name: DrawingName): Image {
  const key = textureCache.drawn(name);
  return image.texture.key === key ? image : image.setTexture(key);
}

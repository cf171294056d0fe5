import type Phaser from 'phaser';
import type { Key } from '../../core/rules/board';
import { KEY_GLYPHS, linkColour, MARBLE_ART } from './art';
import { keyBadge, LETTER_DRAWINGS } from './drawings/letters';
import { fallArrow, linkRing } from './drawings/marks';
import type { Drawing } from './drawings/pen';
import { QUEUE_DRAWINGS } from './drawings/queue';
import { SPARK_DRAWINGS } from './drawings/sparks';
import { TRAY_DRAWINGS } from './drawings/tray';
import type { Guide } from './scene-source';

const DRAWINGS = { ...TRAY_DRAWINGS, ...QUEUE_DRAWINGS, ...SPARK_DRAWINGS, ...LETTER_DRAWINGS };
export type DrawingName = keyof typeof DRAWINGS;

export type MarbleImages = ReadonlyMap<string, HTMLImageElement>;

export async function loadMarbleImages(): Promise<MarbleImages> {
  const load = async ([name, url]: [string, string]): Promise<[string, HTMLImageElement]> => {
    const picture = new Image();
    picture.src = url;
    await picture.decode();
    return [name, picture];
  };
  return new Map(await Promise.all(Object.entries(MARBLE_ART).map(load)));
}

const MARBLE_SIZE = 1.08;
const SHADOWED_SIZE = 1.24;
const GUIDE_COLOURS: Record<Guide['kind'], string> = { hint: '#7dffb0', plan: '#ffffff' };

/**
 * Casts a shadow from the pixels drawn so far. If the SVG itself were drawn with a shadow, WebKit would cast one from
 * each of its shapes on to the others.
 */
function castShadow(pen: CanvasRenderingContext2D, cell: number): void {
  pen.save();
  pen.resetTransform();
  Object.assign(pen, {
    globalCompositeOperation: 'destination-over',
    shadowColor: '#000a',
    shadowBlur: 0.09 * cell,
    shadowOffsetX: 0.04 * cell,
    shadowOffsetY: 0.05 * cell,
  });
  pen.drawImage(pen.canvas, 0, 0);
  pen.restore();
}

/** The textures for one cell size, at device resolution. Each is painted once, when first needed or by `paintAhead`. */
export class TextureCache {
  private readonly keys: string[] = [];
  private readonly painted: Partial<Record<DrawingName, string>> = {};
  private readonly ahead = Object.keys(DRAWINGS) as DrawingName[];

  constructor(
    private readonly textures: Phaser.Textures.TextureManager,
    private readonly marbleImages: MarbleImages,
    private readonly options: { cell: number; highContrast: boolean },
  ) {}

  drawn(name: DrawingName): string {
    this.painted[name] ??= this.texture(String(name), DRAWINGS[name]);
    return this.painted[name];
  }

  /** Paints one more drawing. Doing one in each frame delays neither a new layout nor a drawing's first use. */
  paintAhead(): void {
    const name = this.ahead.pop();
    if (name !== undefined) this.drawn(name);
  }

  badge(key: Key, kind: Guide['kind']): string {
    return this.texture(`${kind}-${key}`, keyBadge(KEY_GLYPHS[key], GUIDE_COLOURS[kind]));
  }

  ring(link: number | null): string {
    return this.texture(`ring-${link}`, linkRing(link, linkColour(link)));
  }

  arrow(link: number | null): string {
    return this.texture(`arrow-${linkColour(link)}`, fallArrow(linkColour(link)));
  }

  /** Combines layers of marble art, bottom first, into one texture, and returns its key. */
  layers(names: readonly string[], { shadow = false } = {}): string {
    return this.texture(`marble-${names.join('-')}-${shadow}`, {
      width: SHADOWED_SIZE,
      height: SHADOWED_SIZE,
      paint: (pen, { cell }) => {
        for (const [index, name] of names.entries()) {
          const picture = this.marbleImages.get(name);
          if (picture) pen.drawImage(picture, -MARBLE_SIZE / 2, -MARBLE_SIZE / 2, MARBLE_SIZE, MARBLE_SIZE);
          if (shadow && index === 0) castShadow(pen, cell);
        }
      },
    });
  }

  destroy(): void {
    for (const key of this.keys.splice(0)) this.textures.remove(key);
  }

  private texture(name: string, { width, height, paint }: Drawing): string {
    const { cell } = this.options;
    const key = `${name}@${cell}`;
    if (this.textures.exists(key)) return key;
    const canvas = document.createElement('canvas');
    // Even sizes keep a centred image on whole pixels.
    canvas.width = 2 * Math.ceil((width * cell) / 2);
    canvas.height = 2 * Math.ceil((height * cell) / 2);
    const pen = canvas.getContext('2d');
    if (pen === null) throw new Error('The browser gave no canvas to draw on');
    pen.setTransform(cell, 0, 0, cell, canvas.width / 2, canvas.height / 2);
    paint(pen, this.options);
    this.textures.addCanvas(key, canvas);
    this.keys.push(key);
    return key;
  }
}

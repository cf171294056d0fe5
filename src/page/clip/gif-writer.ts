import { applyPalette, GIFEncoder, type Palette, quantize } from 'gifenc';

const COLOURS = 255;
/** The last place in the palette marks a pixel that is the same as in the frame before. */
const UNCHANGED = COLOURS;
/** GIF's "do not dispose", which leaves each frame in place under the next. */
const KEEP_FRAME = 1;

interface Options {
  width: number;
  height: number;
  frameCount: number;
  frameMs: number;
  /** The file is at most this size, plus two frames. */
  budgetBytes: number;
  /** The pixels, as RGBA, that the palette is chosen for. */
  sample: Uint8ClampedArray;
}

/**
 * Writes a looping GIF. Each frame holds only the pixels that changed. While the file is ahead of its budget, frames
 * are left out, so a busy stretch plays less smoothly but takes just as long.
 */
export class GifWriter {
  private readonly encoder = GIFEncoder();
  private readonly palette: Palette;
  private added = 0;
  private written: Uint8Array | null = null;
  /** A frame's delay is written with it, so it is held until the next one that is kept. */
  private held: { indices: Uint8Array; delay: number } | null = null;

  constructor(private readonly options: Options) {
    this.palette = quantize(options.sample, COLOURS);
  }

  add(rgba: Uint8ClampedArray): void {
    const { frameCount, frameMs, budgetBytes } = this.options;
    const isOverBudget = this.encoder.bytesView().length > (budgetBytes * ++this.added) / frameCount;
    if (this.held !== null && isOverBudget) {
      this.held.delay += frameMs;
    } else {
      this.writeHeld();
      this.held = { indices: applyPalette(rgba, this.palette), delay: frameMs };
    }
  }

  finish(): Uint8Array<ArrayBuffer> {
    this.writeHeld();
    this.encoder.finish();
    return this.encoder.bytesView();
  }

  private writeHeld(): void {
    const { held, written, options } = this;
    if (held === null) return;
    const changes = held.indices.map((index, pixel) => (index === written?.[pixel] ? UNCHANGED : index));
    const fullPalette = Array.from({ length: COLOURS + 1 }, (_, index) => this.palette[index] ?? [0, 0, 0]);
    this.encoder.writeFrame(changes, options.width, options.height, {
      palette: written === null ? fullPalette : undefined,
      delay: held.delay,
      transparent: written !== null,
      transparentIndex: UNCHANGED,
      dispose: KEEP_FRAME,
    });
    this.written = held.indices;
  }
}

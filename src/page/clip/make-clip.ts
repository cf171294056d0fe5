// Makes a clip as a GIF, which every chat plays. A video would be smaller, but browsers offer their video encoder only
// over HTTPS. The page downloads this file when a clip is first asked for.
import { ticksToMs } from '../../core/rules/timing';
import { CLIP_HEIGHT, CLIP_WIDTH, ClipPainter, type ClipRequest } from './clip-painter';
import { GifWriter } from './gif-writer';

/** Twenty frames a second. A GIF counts time in hundredths of a second, and this is a whole number of them. */
const TICKS_A_FRAME = 3;
/** A frame can take at most one and a half bytes a pixel, so with two frames more this is still under 5 MB. */
const BUDGET_BYTES = 4_000_000;
const PALETTE_SAMPLES = 10;
/** Choosing the palette is about this share of the work. */
const PALETTE_SHARE = 0.15;

/** Lets the page draw its progress and hear of a press on Cancel. */
const letPageRun = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/** Resolves to the file's bytes. `onProgress` is given the share of the work that is done. */
export async function makeClip(
  request: ClipRequest,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Uint8Array<ArrayBuffer>> {
  const frameCount = Math.ceil((request.clip.toTick - request.clip.fromTick) / TICKS_A_FRAME);
  const painter = await ClipPainter.start(request);
  const playThrough = async (onFrame: (frame: number) => void, from: number, to: number): Promise<void> => {
    painter.rewind();
    for (let frame = 0; frame < frameCount; frame++) {
      await letPageRun();
      signal.throwIfAborted();
      painter.advance(TICKS_A_FRAME);
      onFrame(frame);
      onProgress(from + ((to - from) * frame) / frameCount);
    }
  };
  try {
    // All frames share one palette, and confetti or a jackpot brings new colours, so the whole clip is sampled first.
    const stride = Math.ceil(frameCount / PALETTE_SAMPLES);
    const frameBytes = 4 * CLIP_WIDTH * CLIP_HEIGHT;
    const sample = new Uint8ClampedArray(Math.ceil(frameCount / stride) * frameBytes);
    await playThrough(
      (frame) => frame % stride === 0 && sample.set(painter.capture(), (frame / stride) * frameBytes),
      0,
      PALETTE_SHARE,
    );
    const writer = new GifWriter({
      width: CLIP_WIDTH,
      height: CLIP_HEIGHT,
      frameCount,
      frameMs: ticksToMs(TICKS_A_FRAME),
      budgetBytes: BUDGET_BYTES,
      sample,
    });
    await playThrough(() => writer.add(painter.capture()), PALETTE_SHARE, 1);
    return writer.finish();
  } finally {
    painter.destroy();
  }
}

// The Phaser game that draws on the page. Its loop sleeps while there is nothing to draw.
import Phaser from 'phaser';
import type { BoardScene, Layout, Mount } from './board-scene';
import type { Box } from './geometry';
import type { SceneSource } from './scene-source';
import { startScene } from './start-scene';

const MAX_PIXEL_RATIO = 3;

const parent = document.getElementById('stage') as HTMLElement;
let mount: Mount | null = null;
let running: Promise<BoardScene> | null = null;

/** Whether WebGL runs on a graphics card. On a software rasteriser it is slower than the plain canvas. */
function hasFastWebGl(): boolean {
  const context = document
    .createElement('canvas')
    .getContext('webgl', { failIfMajorPerformanceCaveat: true });
  const info = context?.getExtension('WEBGL_debug_renderer_info');
  const renderer: string = info ? context?.getParameter(info.UNMASKED_RENDERER_WEBGL) : '';
  context?.getExtension('WEBGL_lose_context')?.loseContext();
  return context !== null && !/swiftshader|llvmpipe|software/i.test(renderer);
}

async function start(type: number): Promise<BoardScene> {
  const scene = await startScene({ type, parent });
  watchContext(scene);
  return scene;
}

/** Measures the slots, so that the canvas and its textures are painted at device resolution. */
function measureSlots(slots: readonly HTMLElement[]): Layout {
  const ratio = Math.min(devicePixelRatio, MAX_PIXEL_RATIO);
  const frame = parent.getBoundingClientRect();
  const inCanvas = ({ x, y, width, height }: DOMRect): Box => ({
    x: (x - frame.x) * ratio,
    y: (y - frame.y) * ratio,
    width: width * ratio,
    height: height * ratio,
  });
  return { ...inCanvas(frame), slots: slots.map((slot) => inCanvas(slot.getBoundingClientRect())) };
}

/** A lost WebGL context may never come back, so the game then restarts on a plain canvas and repaints its textures. */
function watchContext(scene: BoardScene): void {
  const { game } = scene;
  const replace = (): void => {
    scene.setMount(null);
    game.destroy(true);
    // Phaser destroys a game only in its next step, so the loop must be awake.
    game.loop.wake();
    running = start(Phaser.CANVAS);
    void sync();
  };
  game.canvas.addEventListener('webglcontextlost', replace, { once: true });
  game.canvas.addEventListener('contextrestored', () => scene.clear());
}

async function sync(): Promise<void> {
  running ??= start(hasFastWebGl() ? Phaser.WEBGL : Phaser.CANVAS);
  try {
    const scene = await running;
    scene.setMount(mount);
    parent.hidden = mount === null;
    if (mount === null) {
      scene.game.loop.sleep();
    } else {
      scene.game.loop.wake();
      scene.game.loop.resetDelta();
    }
  } catch (error) {
    running = null;
    mount?.source.fail(error);
  }
}

/** Starts drawing a source's boards in these slots, and returns the function that stops it. */
export function present(source: SceneSource, slots: readonly HTMLElement[]): () => void {
  const next = { source, measure: () => measureSlots(slots) };
  mount = next;
  void sync();
  const observer = new ResizeObserver(() =>
    running?.then(
      (scene) => scene.measureAgain(),
      () => undefined,
    ),
  );
  // A slot can move without changing size, so its siblings and the stage are watched too: one of them will resize.
  for (const slot of slots)
    for (const box of [slot, ...(slot.parentElement?.children ?? []), parent]) observer.observe(box);
  return () => {
    observer.disconnect();
    if (mount !== next) return;
    mount = null;
    void sync();
  };
}

// The page's one Phaser game. Its loop sleeps while there is nothing to draw.
import Phaser from 'phaser';
import { BoardScene, type Mount } from './board-scene';
import { loadMarbleImages } from './texture-cache';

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
  const [marbleImages] = await Promise.all([
    loadMarbleImages(),
    document.fonts.load('700 1em Fredoka').catch(() => []),
  ]);
  return new Promise((resolve) => {
    const scene: BoardScene = new BoardScene(marbleImages, () => {
      watchContext(scene);
      resolve(scene);
    });
    new Phaser.Game({
      type,
      parent,
      scene,
      transparent: true,
      banner: false,
      autoFocus: false,
      audio: { noAudio: true },
      // The page reads input itself, so that menus and boards share it.
      input: { keyboard: false, mouse: false, touch: false, gamepad: false, windowEvents: false },
      // Smoothing would tie the game's pace to the frame rate.
      fps: { smoothStep: false },
      scale: { mode: Phaser.Scale.NONE, expandParent: false },
    });
  });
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

/** Starts drawing a mount on the canvas, and returns the function that stops it. */
export function present(next: Mount): () => void {
  mount = next;
  void sync();
  const observer = new ResizeObserver(() =>
    running?.then(
      (scene) => scene.measureAgain(),
      () => undefined,
    ),
  );
  // A slot can move without changing size, so its siblings and the stage are watched too: one of them will resize.
  for (const slot of next.slots)
    for (const box of [slot, ...(slot.parentElement?.children ?? []), parent]) observer.observe(box);
  return () => {
    observer.disconnect();
    if (mount !== next) return;
    mount = null;
    void sync();
  };
}

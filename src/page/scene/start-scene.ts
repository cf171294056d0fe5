import Phaser from 'phaser';
import { BoardScene } from './board-scene';
import { loadMarbleImages } from './texture-cache';

/** Starts a Phaser game that holds only the board scene. With no `parent`, its canvas is not put on the page. */
export async function startScene(canvas: { type: number; parent: HTMLElement | null }): Promise<BoardScene> {
  const [marbleImages] = await Promise.all([
    loadMarbleImages(),
    document.fonts.load('700 1em Fredoka').catch(() => []),
  ]);
  return new Promise((resolve) => {
    const scene: BoardScene = new BoardScene(marbleImages, () => resolve(scene));
    new Phaser.Game({
      ...canvas,
      scene,
      transparent: true,
      // By default WebGL links a new shader for each number of textures that it meets, and each stalls a frame.
      render: { maxTextures: 1 },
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

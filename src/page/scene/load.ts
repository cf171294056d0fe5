import type { SceneSource } from './scene-source';

export const loadStage = (): Promise<typeof import('./stage')> => import('./stage');

/** Loads the scene, then draws `source` in the `.slot` elements under `root`. Returns the function that stops it. */
export function mountScene(source: SceneSource, root: HTMLElement | null): () => void {
  const slots = Array.from(root?.querySelectorAll<HTMLElement>('.slot') ?? []);
  let gone = false;
  let withdraw = (): void => {
    gone = true;
  };
  loadStage().then(
    ({ present }) => {
      if (!gone) withdraw = present(source, slots);
    },
    () => source.fail('The game could not be loaded. Check the connection, then reload the page'),
  );
  return () => withdraw();
}

import type { Show } from './show';

export const loadStage = (): Promise<typeof import('./stage')> => import('./stage');

/** Draws a show in the `.slot` elements under `root`, once the scene has loaded. Returns the function that stops it. */
export function stage(show: Show, root: HTMLElement | null): () => void {
  const slots = Array.from(root?.querySelectorAll<HTMLElement>('.slot') ?? []);
  let gone = false;
  let withdraw = (): void => {
    gone = true;
  };
  loadStage().then(
    ({ present }) => {
      if (!gone) withdraw = present({ show, slots });
    },
    () => show.fail('The game could not be loaded. Check the connection, then reload the page'),
  );
  return () => withdraw();
}

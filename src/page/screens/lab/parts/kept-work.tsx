import type { JSX } from 'preact';
import { Button } from '../../../ui/button';

/** Says that the player's own work is still stored while something else is shown, and offers it back. */
export function KeptWork({ noun, onShow }: { noun: string; onShow(): void }): JSX.Element {
  return (
    <div class="waiting">
      <p class="caption">Your own {noun} is kept until you edit this one.</p>
      <Button class="chip" onClick={onShow}>
        My {noun}
      </Button>
    </div>
  );
}

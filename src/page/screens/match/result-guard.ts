import { notify } from '../../platform/notices';

/** This is longer than the gap between the presses of a slow player. */
const REST_MS = 2000;

/**
 * Keeps a player who is still playing from pressing a button of the result. Rotate is also the key that presses a
 * button, and on a phone the result's buttons come up where Rotate was.
 */
export class ResultGuard {
  private leftMs = 0;

  advance(elapsedMs: number): void {
    this.leftMs -= elapsedMs;
  }

  /** Call this for each key or touch between the end of the match and its result. */
  notePlay(): void {
    this.leftMs = REST_MS;
  }

  /** Call this for each press of Rotate once the result is shown. Returns true if the press must be ignored. */
  blocks(): boolean {
    if (this.leftMs <= 0) return false;
    this.notePlay();
    notify('The match is over. Let go for a moment, then choose.');
    return true;
  }
}

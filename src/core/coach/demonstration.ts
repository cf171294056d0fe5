import { freeRound, type Position } from '../match/free-round';
import { Playback } from '../replay/playback';
import type { Key } from '../rules/board';

const KEY_TICKS = 45;

/** Keys played slowly on a board where nothing else moves, so that no landing or clock can change what they do. */
export function demonstrate(position: Position, keys: string, seed: string): Playback {
  const timed = Array.from(keys, (key, index) => ({ tick: KEY_TICKS * (index + 1), key: key as Key }));
  return new Playback(freeRound(position, seed), [timed, []], Number.POSITIVE_INFINITY);
}

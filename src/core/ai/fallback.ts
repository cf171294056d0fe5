import { type Board, KEYS } from '../rules/board';
import { createBound } from './bound';
import { packBoard, pressPacked } from './packed-board';

/**
 * One key for a bot with no plan inside its cap: a key after which a match looks nearest. It looks
 * no further, so a low cap stays a handicap. The tick breaks ties, so the bot does not cycle.
 */
export function fallbackKey(board: Board, tick: number): string {
  const bound = createBound(3);
  const options = KEYS.flatMap((key) => {
    const next = packBoard(board);
    return pressPacked(next, key) ? [{ key, distance: bound(next) }] : [];
  });
  const nearest = Math.min(...options.map(({ distance }) => distance));
  const chance = Math.imul(tick + 1, 0x9e3779b1) >>> 16;
  // Now and then any key will do: the nearest-looking ones can form a loop.
  const choices = chance % 5 === 0 ? options : options.filter(({ distance }) => distance === nearest);
  return choices[(chance >> 4) % choices.length].key;
}

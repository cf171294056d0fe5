import { formatBoard } from './notation';
import type { Stream } from './random';
import type { Round } from './round';
import type { Side } from './side';

/**
 * A 64-bit hash as 16 hex digits, made of two 32-bit multiplicative hashes. It detects changes, but anyone can forge
 * it, so it is not a signature.
 */
export function hashText(text: string): string {
  let first = 0x811c9dc5;
  let second = 0x9e3779b9;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    first = Math.imul(first ^ code, 0x01000193);
    second = Math.imul(second ^ code, 0x85ebca6b);
    second ^= second >>> 13;
  }
  return [first, second].map((lane) => (lane >>> 0).toString(16).padStart(8, '0')).join('');
}

const streamFields = ({ c, s0, s1, s2 }: Stream): number[] => [c, s0, s1, s2];

// The fields are listed by hand, so that stored replays depend on this order and not on the shape of Side.
function sideFields(side: Side): unknown[] {
  const { board, counter, incoming, clearing, nextLanding, sent, cleared, streams } = side;
  return [
    formatBoard(board),
    [counter.colour, counter.value],
    incoming.map(({ due, stone }) => (stone ? -due : due)),
    clearing && [clearing.run.start, clearing.run.size, clearing.link, clearing.until],
    [nextLanding, sent, cleared],
    [streams.refill, streams.landing, streams.special].map(streamFields),
  ];
}

export function hashRound({ tick, nextDrip, sides, result }: Round): string {
  return hashText(JSON.stringify([tick, nextDrip, result && [result.winner], sides.map(sideFields)]));
}

import type { Outcome } from './outcome';

/**
 * Why some keys are better, in terms that a player can see. If no other reason applies, they leave a better `board`.
 */
export type Reason =
  'five' | 'chain' | 'keeps-counter' | 'counter' | 'bigger' | 'matches' | 'quicker' | 'board';

/** `counter` is the counter's value before either set of keys is pressed. */
export function reasonFor(
  counter: number,
  played: { keys: string; outcome: Outcome | null },
  better: { keys: string; outcome: Outcome },
): Reason {
  const { size, links, sent, fives, counter: after } = better.outcome;
  const made = played.outcome ?? { size: 0, links: 0, sent: 0, fives: 0, counter };
  if (fives > made.fives && sent > made.sent) return 'five';
  if (links > Math.max(1, made.links) && sent > made.sent) return 'chain';
  if (fives === 0 && made.fives > 0 && after > made.counter) return 'keeps-counter';
  if (fives === 0 && after > Math.max(counter, made.counter)) return 'counter';
  const fewer = played.keys.length - better.keys.length;
  if (played.outcome === null) return fewer >= 0 ? 'matches' : 'board';
  if (size > made.size) return 'bigger';
  if (fewer > 1 && sent >= made.sent) return 'quicker';
  return fewer > 2 ? 'matches' : 'board';
}

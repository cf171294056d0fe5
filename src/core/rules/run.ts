import { COLOURS, type Colour, type Marble } from './marble';
import { countsAs } from './specials';

export const MIN_RUN = 3;

/** Adjacent marbles of one colour that match on the pitch line. */
export interface Run {
  start: number;
  size: number;
  colour: Colour;
}

/**
 * The run on a line, or null. Only wilds can make two possible runs; then the longer wins, or the earlier colour in
 * COLOURS on a tie.
 */
export function findRun(line: readonly Marble[]): Run | null {
  let best: Run | null = null;
  for (const colour of COLOURS) {
    // Every run of three in five columns passes through the middle one.
    if (!countsAs(line[2], colour)) continue;
    let start = 2;
    let end = 3;
    while (start > 0 && countsAs(line[start - 1], colour)) start--;
    while (end < line.length && countsAs(line[end], colour)) end++;
    const size = end - start;
    if (size >= MIN_RUN && (best === null || size > best.size)) best = { start, size, colour };
  }
  return best;
}

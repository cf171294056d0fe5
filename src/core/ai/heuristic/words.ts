import type { Variable } from './language';

/** What a variable counts, in a search for the colour with this name. */
export const meaningOf = (variable: Variable, colour: string): string =>
  ({
    x: `The most ${colour}s side by side on the line`,
    n: `All the ${colour}s on the line`,
    d: `The fewest slides that line up three ${colour}s, with no rotation`,
    c: `The fewest keys that bring one more ${colour} to the line`,
    k: `The fewest keys that line up three ${colour}s, with no rotation`,
  })[variable];

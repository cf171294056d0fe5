// The layout of the learned tables, which lie end to end. Each constant is a table's first row.
import { COLUMNS, REACH } from '../../rules/board';
import { MIN_RUN } from '../../rules/run';

/** A set of columns is five bits, and a table of two sets has this many rows. */
export const PAIRS = 1 << (2 * COLUMNS);
/** For each column, a colour is on the line, one slide off, or further. */
export const REACHES = 3 ** COLUMNS;
export const WINDOWS = COLUMNS - MIN_RUN + 1;
export const MOST_LINKS = 7;
export const MOST_SUPPLY = 31;
/** Three marbles are alike or not in pairs, which is three bits. */
export const LIKENESSES = 8;

let end = 0;
function table(rows: number): number {
  end += rows;
  return end - rows;
}

// Colours are interchangeable but for the counter's, so it has one set of these tables and the rest share another.
/** How far each column's nearest marble of the colour is from the line: on it, one, two or more. */
export const NEARNESS = table(PAIRS);
/** Where it lies in two neighbouring rows, from the line upwards. Rows above fall in to make a chain. */
export const LAYERS = table(3 * PAIRS);
/** Where it is on the line or one slide off, by the cursor's column. */
export const STEERING = table(COLUMNS * REACHES);
/** How many marbles it has, and in how many columns one is near the line. */
export const SUPPLY = table((MOST_SUPPLY + 1) * (COLUMNS + 1));
export const COUNTER_COLOUR = table(end);

/** The nearness of marbles that match nothing: stones, and those not dealt yet. */
export const BLANKS = table(PAIRS);
/** Each column's marbles above and below the line, which say how far it can slide. */
export const SHAPE = table(COLUMNS * (REACH + 1) ** 2);
/** For each place of a three: the links that would fall in behind it, and which of its marbles are alike. */
export const BEHIND = table(WINDOWS * (MOST_LINKS + 1) * LIKENESSES);
/** The marks of a column's three middle marbles. Row 0 is that of a board with none. */
export const MARKED = table(8 ** 3);

export const TABLE_ROWS = end;

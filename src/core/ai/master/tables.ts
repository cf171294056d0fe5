// The layout of the learned tables, which lie end to end in one array. Each constant that is made by `table` is the
// index of a table's first row.
import { COLUMNS, REACH } from '../../rules/board';
import { MIN_RUN } from '../../rules/run';

/** A set of columns takes five bits, so a table that is indexed by two sets has this many rows. */
export const PAIRS = 1 << (2 * COLUMNS);
/** The ways that a colour can lie: in each column it is on the line, one slide away, or further. */
export const REACHES = 3 ** COLUMNS;
/** A window is three adjacent cells of the line, where a three could be made. */
export const WINDOWS = COLUMNS - MIN_RUN + 1;
export const MOST_LINKS = 7;
export const MOST_SUPPLY = 31;
/** Each of the three pairs among three marbles is alike or not, which takes three bits. */
export const LIKENESSES = 8;

let end = 0;
function table(rows: number): number {
  end += rows;
  return end - rows;
}

// Colours are interchangeable, except for the counter's. So the counter's colour has one copy of the next four tables,
// and the other colours share a second copy.
/** How far each column's nearest marble of the colour is from the line: on it, one slide, two slides, or more. */
export const NEARNESS = table(PAIRS);
/** Where the colour lies in two neighbouring rows, from the line upwards. These rows fall in to make a chain. */
export const LAYERS = table(3 * PAIRS);
/** Where the colour is on the line or one slide away, for each column that the cursor can be in. */
export const STEERING = table(COLUMNS * REACHES);
/** How many marbles have the colour, and in how many columns one of them is near the line. */
export const SUPPLY = table((MOST_SUPPLY + 1) * (COLUMNS + 1));
/** Add this to a row of the four tables above to get the same row in the copy for the counter's colour. */
export const COUNTER_COLOUR = table(end);

/** Like NEARNESS, for the blanks: marbles that match nothing, which are stones and those not dealt yet. */
export const BLANKS = table(PAIRS);
/** How many marbles each column has above and below the line, which says how far it can slide. */
export const SHAPE = table(COLUMNS * (REACH + 1) ** 2);
/** For each window: how many links would follow a three there, and which of its marbles are alike. */
export const BEHIND = table(WINDOWS * (MOST_LINKS + 1) * LIKENESSES);
/** The marks (bomb, refugee, stone) of a column's three middle marbles. Row 0 is for a board that has no marks. */
export const MARKED = table(8 ** 3);

export const TABLE_ROWS = end;

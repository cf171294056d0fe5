// Groups the rows of `master`'s pattern tables into families of similar patterns. A family shares part of its weights,
// so a rare pattern also learns from its common relatives.
import { SET_SIZES } from '../../src/core/ai/master/patterns';
import {
  BEHIND,
  BLANKS,
  COUNTER_COLOUR,
  LIKENESSES,
  MARKED,
  MOST_LINKS,
  PAIRS,
  REACHES,
  SHAPE,
  STEERING,
  SUPPLY,
} from '../../src/core/ai/master/tables';
import { COLUMNS } from '../../src/core/rules/board';

/** Describes a pair of sets of columns by their sizes and their overlap alone, whichever columns they hold. */
function shapeOfPair(pair: number): string {
  const [high, low] = [pair >> COLUMNS, pair % (1 << COLUMNS)];
  return [high & low, high & ~low, low & ~high].map((set) => SET_SIZES[set]).join();
}

function kindOfColourRow(row: number): string {
  if (row >= SUPPLY) return `supply ${Math.floor((row - SUPPLY) / (COLUMNS + 1))}`;
  if (row >= STEERING) return `steering ${(row - STEERING) % REACHES}`;
  return `table ${Math.floor(row / PAIRS)} ${shapeOfPair(row % PAIRS)}`;
}

/** The names of the families that a row belongs to. */
export function familiesOf(row: number): string[] {
  if (row >= MARKED) return [];
  if (row >= BEHIND) return [`links ${Math.floor((row - BEHIND) / LIKENESSES) % (MOST_LINKS + 1)}`];
  if (row >= SHAPE) return [];
  if (row >= BLANKS) return [`blanks ${shapeOfPair(row - BLANKS)}`];
  const anyColour = row % COUNTER_COLOUR;
  const kind = kindOfColourRow(anyColour);
  return [`row ${anyColour}`, kind, `${kind} ${row === anyColour ? 'plain' : 'counter'}`];
}

import { clamp } from '../common/range';
import { sumOf } from '../common/sum';
import { MAX_NOTE_LENGTH } from '../match/notes';
import type { RoundRecord } from '../match/record';
import { MAX_NOTES, MAX_URL_BYTES } from './limits';

/** A note takes at most four bytes for each character, plus its tick and seat. */
const MOST_BYTES_A_NOTE = 4 * MAX_NOTE_LENGTH + 50;
const BYTES_FOR_THE_REST = 200_000;

/**
 * Keeps only as many of the earliest notes as fit in a replay. Keys take priority over notes, so that the replay stays
 * within the size limits and can always be opened.
 */
export function withinNoteLimit(rounds: readonly RoundRecord[]): RoundRecord[] {
  const keyBytes = sumOf(rounds, ({ keys }) => keys[0].length + keys[1].length) / 2;
  const fitting = Math.floor((MAX_URL_BYTES - BYTES_FOR_THE_REST - keyBytes) / MOST_BYTES_A_NOTE);
  let notesLeft = clamp(fitting, { min: 0, max: MAX_NOTES });
  return rounds.map(({ notes = [], ...round }) => {
    const kept = notes.slice(0, notesLeft);
    notesLeft -= kept.length;
    return kept.length > 0 ? { ...round, notes: kept } : round;
  });
}

// Notes are short texts that an outside bot may send with its plans. They are stored in the replay.
export const MAX_NOTE_LENGTH = 200;

/**
 * A note applies from the tick at which its plan was asked for, until the same seat's next note. A note with empty text
 * only ends the one before it.
 */
export interface Note {
  tick: number;
  seat: 1 | 2;
  text: string;
}

/** Reduces a note to one line of plain text, of at most MAX_NOTE_LENGTH characters. */
export function tidyNote(text: string): string {
  const line = text.replace(/[\s\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]+/gu, ' ').trim();
  const characters = Array.from(line.normalize());
  const kept =
    characters.length > MAX_NOTE_LENGTH ? [...characters.slice(0, MAX_NOTE_LENGTH - 1), '…'] : characters;
  return kept.join('');
}

export const noteAt = (notes: readonly Note[], seat: Note['seat'], tick: number): string =>
  notes.findLast((note) => note.seat === seat && note.tick <= tick)?.text ?? '';

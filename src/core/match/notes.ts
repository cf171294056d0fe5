// What an outside bot says of its plans.
export const MAX_NOTE_LENGTH = 200;

/** It holds from the tick at which its plan was asked for, until the seat's next. Empty text ends the last. */
export interface Note {
  tick: number;
  seat: 1 | 2;
  text: string;
}

/** One line of plain text, within the limit. */
export function tidyNote(text: string): string {
  const line = text.replace(/[\s\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]+/gu, ' ').trim();
  const characters = Array.from(line.normalize());
  const kept =
    characters.length > MAX_NOTE_LENGTH ? [...characters.slice(0, MAX_NOTE_LENGTH - 1), '…'] : characters;
  return kept.join('');
}

export const noteAt = (notes: readonly Note[], seat: Note['seat'], tick: number): string =>
  notes.findLast((note) => note.seat === seat && note.tick <= tick)?.text ?? '';

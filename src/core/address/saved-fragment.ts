// The fragment that names saved replays by their ids, so that a reload shows them again. It works only in the browser
// that holds them.
import { seatNumber } from '../match/record';
import type { Seat } from '../rules/events';

export interface SavedSeat {
  id: string;
  /** Given when two attempts are shown side by side. */
  seat?: Seat;
}

export function formatSavedFragment(saved: readonly SavedSeat[]): string {
  const fields = new URLSearchParams();
  for (const { id, seat } of saved) {
    fields.append('saved', id);
    if (seat !== undefined) fields.append('seat', String(seatNumber(seat)));
  }
  return `#${fields}`;
}

/** Reads the fragment, without its "#". */
export function parseSavedFragment(fragment: string): Required<SavedSeat>[] {
  const fields = new URLSearchParams(fragment);
  const seats = fields.getAll('seat');
  return fields.getAll('saved').map((id, index) => ({ id, seat: seats[index] === '2' ? 1 : 0 }));
}

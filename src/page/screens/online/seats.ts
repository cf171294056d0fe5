// Stores the seats that this browser holds in online rooms, so that a reload or the invitation brings a player back. A
// seat's secret is kept here, and never put in a URL.
import * as v from 'valibot';
import { sameVersion, saved, ticket, VERSION } from '../../../core/online/protocol';
import { notifyOnce } from '../../platform/notices';
import { entriesUnder, ignoreStorageErrors, KEY_PREFIX } from '../../platform/storage/stored';

const PREFIX = `${KEY_PREFIX}seat.`;
/** If a tab closes without releasing its seat, the seat becomes free after this long. */
const HOLD_MS = 5000;
const KEEP_MS = 24 * 60 * 60_000;

const heldSeat = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    ...sameVersion.entries,
    ticket,
    invitation: v.string(),
    name: v.string(),
    saved,
    heldUntil: v.number(),
  }),
);

export type HeldSeat = Pick<v.InferOutput<typeof heldSeat>, 'ticket' | 'invitation' | 'name' | 'saved'>;

/** Stores a seat as this tab's own. If it is `inUse`, other tabs may not take it for the next `HOLD_MS`. */
export function keepSeat(seat: HeldSeat, inUse: boolean): void {
  const key = PREFIX + seat.ticket.secret;
  try {
    const heldUntil = Date.now() + (inUse ? HOLD_MS : 0);
    localStorage.setItem(key, JSON.stringify({ ...VERSION, ...seat, heldUntil }));
    sessionStorage.setItem(PREFIX + seat.invitation, seat.ticket.secret);
  } catch {
    notifyOnce('Browser storage is blocked or full, so a reload would lose your seat in this room.');
  }
}

export const forgetSeat = (secret: string): void =>
  ignoreStorageErrors(() => localStorage.removeItem(PREFIX + secret));

/**
 * The stored seats that this tab may take: its own first, then those that no tab is using, the latest first. A seat
 * that another tab is using is left out, because the two tabs are then two different players.
 */
export function availableSeats(): HeldSeat[] {
  const now = Date.now();
  const mine = entriesUnder(PREFIX, 'sessionStorage').map(([, secret]) => secret);
  const isMine = (seat: HeldSeat): number => Number(mine.includes(seat.ticket.secret));
  return entriesUnder(PREFIX)
    .flatMap(([key, text]) => {
      const { success, output } = v.safeParse(heldSeat, text);
      if (success && output.heldUntil > now - KEEP_MS) return output;
      // The seat is too old or unreadable. Its match is not lost, as that is in the saved replays.
      forgetSeat(key.slice(PREFIX.length));
      return [];
    })
    .filter((seat) => isMine(seat) || seat.heldUntil <= now)
    .sort((a, b) => isMine(b) - isMine(a) || b.heldUntil - a.heldUntil);
}

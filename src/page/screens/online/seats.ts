// The seats that this browser holds, so that a reload or the link brings a player back. A secret is never in an address.
import * as v from 'valibot';
import { sameVersion, saved, ticket, VERSION } from '../../../core/online/protocol';
import { notifyOnce } from '../../platform/notices';
import { entriesUnder, KEY_PREFIX, quietly } from '../../platform/storage/stored';

const PREFIX = `${KEY_PREFIX}seat.`;
/** A tab that closes without a word frees its seat after this. */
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

/** Also notes that this tab holds it, for as long as it is `inUse`. */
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

export const forgetSeat = (secret: string): void => quietly(() => localStorage.removeItem(PREFIX + secret));

/** This tab's own, then those that no tab is using, the latest first. Another tab's would be a second player. */
export function openSeats(): HeldSeat[] {
  const now = Date.now();
  const mine = entriesUnder(PREFIX, 'sessionStorage').map(([, secret]) => secret);
  const isMine = (seat: HeldSeat): number => Number(mine.includes(seat.ticket.secret));
  return entriesUnder(PREFIX)
    .flatMap(([key, text]) => {
      const { success, output } = v.safeParse(heldSeat, text);
      if (success && output.heldUntil > now - KEEP_MS) return output;
      // Its match is in the library.
      forgetSeat(key.slice(PREFIX.length));
      return [];
    })
    .filter((seat) => isMine(seat) || seat.heldUntil <= now)
    .sort((a, b) => isMine(b) - isMine(a) || b.heldUntil - a.heldUntil);
}

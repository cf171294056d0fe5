// Stores the seats that this browser holds in online rooms, so that a reload or the invitation brings a player back. A
// seat's secret is kept here, and never put in a URL.
import * as v from 'valibot';
import { sameVersion, saved, ticket, VERSION } from '../../../core/online/protocol';
import { notifyOnce } from '../../platform/notices';
import { entriesUnder, ignoreStorageErrors, KEY_PREFIX } from '../../platform/storage/stored';

const PREFIX = `${KEY_PREFIX}seat.`;
const MOST_SEATS = 5;
/** How long to wait for another tab to say that it is using a seat. */
const ANSWER_MS = 700;

const storedSeat = v.pipe(
  v.string(),
  v.parseJson(),
  // `order` is higher for a seat that was used later.
  v.object({
    ...sameVersion.entries,
    ticket,
    invitation: v.string(),
    name: v.string(),
    saved,
    order: v.number(),
  }),
);

type StoredSeat = v.InferOutput<typeof storedSeat>;
export type HeldSeat = Pick<StoredSeat, 'ticket' | 'invitation' | 'name' | 'saved'>;

export const forgetSeat = (secret: string): void =>
  ignoreStorageErrors(() => localStorage.removeItem(PREFIX + secret));

/** The stored seats, the latest first. One that cannot be read is dropped. Its matches are in the saved replays. */
function storedSeats(): StoredSeat[] {
  return entriesUnder(PREFIX)
    .flatMap(([key, text]) => {
      const { success, output } = v.safeParse(storedSeat, text);
      if (!success) forgetSeat(key.slice(PREFIX.length));
      return success ? [output] : [];
    })
    .sort((a, b) => b.order - a.order);
}

/** Stores a seat as this tab's own, and as the latest that was used. */
export function keepSeat(seat: HeldSeat): void {
  const others = storedSeats().filter(({ ticket }) => ticket.secret !== seat.ticket.secret);
  for (const { ticket } of others.slice(MOST_SEATS - 1)) forgetSeat(ticket.secret);
  try {
    const order = (others.at(0)?.order ?? 0) + 1;
    localStorage.setItem(PREFIX + seat.ticket.secret, JSON.stringify({ ...VERSION, ...seat, order }));
    sessionStorage.setItem(PREFIX + seat.invitation, seat.ticket.secret);
  } catch {
    notifyOnce('Browser storage is blocked or full, so a reload would lose your seat in this room.');
  }
}

/**
 * Takes a seat for this tab, until the returned function is called. Any tab that had it is told, because the relay
 * cannot tell one that is offline or on another relay. `onTaken` is called if a later tab does the same.
 *
 * Meanwhile this tab answers any that asks whether the seat is in use. A message reaches a hidden tab at once, where a
 * timer that renewed a lease might be a minute late.
 */
export function occupySeat(secret: string, onTaken: () => void): () => void {
  const channel = new BroadcastChannel(PREFIX + secret);
  channel.postMessage('taken');
  channel.onmessage = ({ data }) => {
    if (data === 'taken') onTaken();
    if (data === 'in use?') channel.postMessage('in use');
  };
  return () => channel.close();
}

function isInUse(secret: string): Promise<boolean> {
  const channel = new BroadcastChannel(PREFIX + secret);
  channel.postMessage('in use?');
  return new Promise<boolean>((resolve) => {
    channel.onmessage = ({ data }) => data === 'in use' && resolve(true);
    setTimeout(() => resolve(false), ANSWER_MS);
  }).finally(() => channel.close());
}

/**
 * The stored seat that this tab should take, in the given room or in any. It is the tab's own, or else the latest that
 * no tab is using. A seat that another tab is using is left alone, because the two tabs are then two different players.
 */
export async function findSeat(invitation?: string): Promise<HeldSeat | null> {
  const seats = storedSeats().filter((seat) => seat.invitation === (invitation ?? seat.invitation));
  const mine = entriesUnder(PREFIX, 'sessionStorage').map(([, secret]) => secret);
  const own = seats.find(({ ticket }) => mine.includes(ticket.secret));
  if (own !== undefined) return own;
  const inUse = await Promise.all(seats.map(({ ticket }) => isInUse(ticket.secret)));
  return seats.find((_seat, index) => !inUse[index]) ?? null;
}

// What a relay remembers of a room: the last status of each of its two players. Pages learn from it what they missed
// while they were away, and who else is there. A match needs none of it to go on.
import type { Seat } from '../rules/events';
import type { Report, Sender, StatusMessage } from './protocol';
import { seatOfSender } from './room-config';

export interface StoredStatus {
  from: Sender;
  status: StatusMessage;
  /** When it was stored, on the clock of whatever stores it. */
  atMs: number;
}

export interface RoomMemory {
  /** Random, so that a page can tell this memory from one that began after a restart, or on another relay. */
  id: string;
  statuses: [StoredStatus | null, StoredStatus | null];
}

/** The seat under which a sender's status is stored. It is null unless the host's last status gives them one. */
export const seatInMemory = ({ statuses: [host] }: RoomMemory, sender: Sender): Seat | null =>
  seatOfSender(host?.status.config ?? null, sender);

export function reportOf({ id, statuses }: RoomMemory, nowMs: number): Report {
  const [host, guest] = statuses.map(
    (stored) =>
      stored && { from: stored.from, status: stored.status, ageMs: Math.max(0, nowMs - stored.atMs) },
  );
  return { memory: id, statuses: [host, guest] };
}

/** The report of a relay that cannot reach its memory. */
export const EMPTY_REPORT: Report = { memory: null, statuses: [null, null] };

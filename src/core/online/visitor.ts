// Works out who a visitor is from their ticket. Each code is a one-way hash of the one before: the host's secret gives
// the invitation, and the invitation gives the room's code. So any relay can check a ticket with nothing stored, and
// nobody can work back from a shared URL to the host's secret, or from a watcher's URL to the invitation.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { CODE_LENGTH } from './join-request';
import type { Sender, Ticket } from './protocol';

export interface Visitor extends Sender {
  /** The code in the invitation link. A watcher does not know it. */
  invitation: string | null;
  /** The code in the watching link. */
  room: string;
}

// The browser's own SHA-256 is missing on a page that is served over plain HTTP.
const derive = (purpose: string, code: string): string =>
  bytesToHex(sha256(`${purpose} ${code}`)).slice(0, CODE_LENGTH);

export function visitorOf(ticket: Ticket): Visitor {
  const { role } = ticket;
  const id = derive('visitor', ticket.secret);
  if (role === 'watcher') return { role, id, invitation: null, room: ticket.code };
  const invitation = role === 'host' ? derive('invitation', ticket.secret) : ticket.code;
  return { role, id, invitation, room: derive('room', invitation) };
}

/** The room's name in a connection's URL, for a load balancer. It is hashed again, because proxies log URLs. */
export const routingKeyOf = ({ room }: Visitor): string => derive('route', room);

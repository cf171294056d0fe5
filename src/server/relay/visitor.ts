// Who a connection is. Codes follow one from another by a one-way hash: the host's secret gives the invitation, and
// that gives the room. So any relay can check a ticket with nothing stored, and no link leads back to a seat.
import { createHash } from 'node:crypto';
import { CODE_LENGTH } from '../../core/online/join-request';
import type { Sender, Ticket, Welcome } from '../../core/online/protocol';

export type Visitor = Sender & Welcome;

const derive = (purpose: string, code: string): string =>
  createHash('sha256').update(`${purpose} ${code}`).digest('hex').slice(0, CODE_LENGTH);

export function visitorOf(ticket: Ticket): Visitor {
  const { role } = ticket;
  const id = derive('visitor', ticket.secret);
  if (role === 'watcher') return { role, id, invitation: null, room: ticket.code };
  const invitation = role === 'host' ? derive('invitation', ticket.secret) : ticket.code;
  return { role, id, invitation, room: derive('room', invitation) };
}

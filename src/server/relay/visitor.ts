// Works out who a visitor is from their ticket. Each code is a one-way hash of the one before: the host's secret gives
// the invitation, and the invitation gives the room's code. So any relay can check a ticket with nothing stored, and
// nobody can work back from a shared URL to the host's secret, or from a watcher's URL to the invitation.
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

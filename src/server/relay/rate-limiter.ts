import * as v from 'valibot';
import type { RelayLimits } from '../../core/online/limits';
import { type Outgoing, playerMessage, watcherMessage } from '../../core/online/protocol';
import type { Refusal } from '../../core/online/refusals';
import type { Visitor } from '../../core/online/visitor';

/**
 * A summary of how far play has got, or null if the message does not say. Visitors send messages all the time, even
 * when nothing happens, so a connection counts as idle for as long as this summary stays the same.
 */
function progressOf(message: Outgoing, { role }: Visitor): string | null {
  if (message.kind === 'keys') return `${message.match} ${message.length}`;
  return message.kind === 'ask' && role === 'watcher' ? `${message.match} ${message.heard}` : null;
}

/** Enforces the limits on one connection: the rate, form and size of its messages, and how long it may be idle. */
export class RateLimiter {
  private messages = 0;
  private progress: string | null = null;
  private idleMs = 0;

  constructor(
    private readonly visitor: Visitor,
    private readonly limits: RelayLimits,
  ) {}

  /** Returns the message to pass on, stripped of any field that its schema does not name, or a reason to refuse it. */
  check(data: unknown): Outgoing | Refusal {
    if (++this.messages > this.limits.messages) return 'rate';
    const schema = this.visitor.role === 'watcher' ? watcherMessage : playerMessage;
    const { success, output } = v.safeParse(schema, data);
    if (!success) return 'form';
    if (Buffer.byteLength(JSON.stringify(output)) > this.limits.messageBytes) return 'size';
    const progress = progressOf(output, this.visitor) ?? this.progress;
    if (progress !== this.progress) this.idleMs = 0;
    this.progress = progress;
    return output;
  }

  /** Starts a new window of the rate limit. It is called every `windowMs`, and refuses a connection idle too long. */
  review(): Refusal | null {
    this.messages = 0;
    this.idleMs += this.limits.windowMs;
    return this.idleMs > this.limits.idleMs ? 'idle' : null;
  }
}

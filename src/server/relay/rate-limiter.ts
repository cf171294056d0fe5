import * as v from 'valibot';
import type { RelayLimits } from '../../core/online/limits';
import { type Message, playerMessage, watcherMessage } from '../../core/online/protocol';
import type { Refusal } from '../../core/online/refusals';
import type { Visitor } from './visitor';

/** A room sends all the time. It is idle while this stays the same. */
function progressOf(message: Message): string | null {
  if (message.kind === 'status') return null;
  return `${message.match} ${message.kind === 'keys' ? message.length : message.heard}`;
}

/** Holds one connection to the limits. */
export class RateLimiter {
  private messages = 0;
  private progress: string | null = null;
  private idleMs = 0;

  constructor(
    private readonly visitor: Visitor,
    private readonly limits: RelayLimits,
  ) {}

  /** Returns the message to pass on, with nothing in it but what its schema names. */
  check(data: unknown): Message | Refusal {
    if (++this.messages > this.limits.messages) return 'rate';
    const schema = this.visitor.role === 'watcher' ? watcherMessage : playerMessage;
    const { success, output } = v.safeParse(schema, data);
    if (!success) return 'form';
    if (Buffer.byteLength(JSON.stringify(output)) > this.limits.messageBytes) return 'size';
    const progress = progressOf(output) ?? this.progress;
    if (progress !== this.progress) this.idleMs = 0;
    this.progress = progress;
    return output;
  }

  /** At the end of each window of the rate limit. */
  review(): Refusal | null {
    this.messages = 0;
    this.idleMs += this.limits.windowMs;
    return this.idleMs > this.limits.idleMs ? 'idle' : null;
  }
}

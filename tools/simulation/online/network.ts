// A seeded network that delays, reorders, loses and repeats messages.
import type { Message, Sender } from '../../../src/core/online/protocol';
import type { Stream } from '../../../src/core/rules/random';
import { drawUniform } from '../random';

export interface NetworkConditions {
  /** The time that a message takes one way, from player to player. */
  delayMs: number;
  /** Each message takes up to this much longer. */
  jitterMs: number;
  /** The shares of messages, from 0 to 1, that are lost and that arrive twice. */
  lost: number;
  repeated: number;
}

export interface Station {
  readonly sender: Sender;
  /** While this is true, no message reaches the station or leaves it. */
  readonly cut: boolean;
  receive(from: Sender, message: unknown): void;
}

/** Delivers each message to every other station, in simulated time that passes only when `advance` is called. */
export class FaultyNetwork {
  readonly stations: Station[] = [];
  nowMs = 0;
  private inFlight: { dueMs: number; from: Station; to: Station; text: string }[] = [];

  constructor(
    private readonly conditions: NetworkConditions,
    private readonly stream: Stream,
  ) {}

  send(from: Station, message: Message): void {
    const { delayMs, jitterMs, lost, repeated } = this.conditions;
    const text = JSON.stringify(message);
    for (const to of from.cut ? [] : this.stations.filter((each) => each !== from)) {
      const luck = drawUniform(this.stream);
      for (let copies = luck < lost ? 0 : luck < lost + repeated ? 2 : 1; copies > 0; copies--)
        this.inFlight.push({
          dueMs: this.nowMs + delayMs + jitterMs * drawUniform(this.stream),
          from,
          to,
          text,
        });
    }
  }

  advance(elapsedMs: number): void {
    this.nowMs += elapsedMs;
    const due = this.inFlight.filter(({ dueMs }) => dueMs <= this.nowMs);
    this.inFlight = this.inFlight.filter(({ dueMs }) => dueMs > this.nowMs);
    for (const { from, to, text } of due) if (!to.cut) to.receive(from.sender, JSON.parse(text));
  }
}

// A seeded network with relays on it. It delays, reorders, loses and repeats the messages that pass between visitors.
import { CODE_LENGTH } from '../../../src/core/online/join-request';
import type { Outgoing, Sender } from '../../../src/core/online/protocol';
import { type RoomMemory, reportOf, seatInMemory } from '../../../src/core/online/room-memory';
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

/** One visitor's connection. Nothing that is on its way when the connection ends arrives. */
export interface Line {
  readonly sender: Sender;
  readonly relay: SimulatedRelay;
  receive(from: Sender, message: unknown): void;
  receiveReport(report: unknown): void;
  /** Called when another connection takes this one's seat. */
  replaced(): void;
}

export interface SimulatedRelay {
  readonly memory: RoomMemory;
  readonly lines: Set<Line>;
}

/** Carries messages for one room, in simulated time that passes only when `advance` is called. */
export class FaultyNetwork {
  nowMs = 0;
  /** The relay that a new connection reaches, or null while there is none. */
  relay: SimulatedRelay | null;
  private codes = 0;
  private inFlight: { dueMs: number; line: Line; arrive(): void }[] = [];

  constructor(
    private readonly conditions: NetworkConditions,
    private readonly stream: Stream,
  ) {
    this.relay = this.startRelay();
  }

  freshCode(): string {
    return String(++this.codes).padStart(CODE_LENGTH, '0');
  }

  startRelay(): SimulatedRelay {
    return { memory: { id: this.freshCode(), statuses: [null, null] }, lines: new Set() };
  }

  connect(line: Line): void {
    const { lines } = line.relay;
    for (const other of lines)
      if (other.sender.id === line.sender.id && lines.delete(other)) other.replaced();
    lines.add(line);
  }

  /** The way to the relay keeps messages in order, as TCP does. The way on from it does not, as Redis might not. */
  send(line: Line, message: Outgoing): void {
    const text = JSON.stringify(message);
    this.after(this.conditions.delayMs / 2, line, () => this.relayOn(line, text));
  }

  advance(elapsedMs: number): void {
    this.nowMs += elapsedMs;
    const due = this.inFlight.filter(({ dueMs }) => dueMs <= this.nowMs);
    if (due.length > 0) this.inFlight = this.inFlight.filter(({ dueMs }) => dueMs > this.nowMs);
    for (const { line, arrive } of due) if (line.relay.lines.has(line)) arrive();
  }

  private after(delayMs: number, line: Line, arrive: () => void): void {
    this.inFlight.push({ dueMs: this.nowMs + delayMs, line, arrive });
  }

  private relayOn(from: Line, text: string): void {
    const { delayMs, jitterMs, lost, repeated } = this.conditions;
    const { sender, relay } = from;
    const message: Outgoing = JSON.parse(text);
    if (message.kind === 'recall') {
      const report = reportOf(relay.memory, this.nowMs);
      this.after(delayMs / 2, from, () => from.receiveReport(report));
      return;
    }
    const seat = seatInMemory(relay.memory, sender);
    if (message.kind === 'status' && seat !== null)
      relay.memory.statuses[seat] = { from: sender, status: message, atMs: this.nowMs };
    for (const to of relay.lines) {
      const luck = to === from ? -1 : drawUniform(this.stream);
      for (let copies = luck < lost ? 0 : luck < lost + repeated ? 2 : 1; copies > 0; copies--)
        this.after(delayMs / 2 + jitterMs * drawUniform(this.stream), to, () => to.receive(sender, message));
    }
  }
}

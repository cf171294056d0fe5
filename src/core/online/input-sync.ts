// Keeps a match's two input logs the same on every machine. A key is sent again until it is acknowledged.
import { otherSeat, SEATS, type Seat } from '../rules/events';
import type { ClockSync } from './clock-sync';
import { ROUND_SPAN } from './input-log';
import { MAX_SLICE_KEYS } from './limits';
import type { SharedState } from './lockstep';
import type { KeysMessage, KeysRequest, MatchTerms } from './protocol';

const BATCH_MS = 100;
/** A high `speed` shortens the time between batches of keys, but never to less than this. */
const QUICKEST_BATCH_MS = 33;
const REPEAT_MS = 300;
export const HEARTBEAT_MS = 1000;

const roundOf = (length: number): number => Math.ceil(length / ROUND_SPAN);

/** Decides which keys to send and when, and adds the keys that arrive to the input logs. */
export class InputSync {
  /** The length of each seat's log on its own player's machine, as far as we have heard. */
  private readonly announced = [0, 0];
  /** For each watcher who is waiting, in the order that they asked: the position from which they need our log. */
  private readonly asked = new Map<string, number>();
  /** How much of our log the other player says that they have. */
  private acknowledged = 0;
  private sentLength = 0;
  private sinceSentMs = HEARTBEAT_MS;
  private sinceAnsweredMs = 0;

  constructor(
    private readonly terms: MatchTerms,
    private readonly shared: SharedState,
    private readonly clockSync: ClockSync,
  ) {}

  /** Takes in a player's keys, and returns whether our copy of their log grew. */
  hearKeys(from: Seat, keys: KeysMessage): boolean {
    const { logs, own } = this.shared;
    if (own !== null) {
      const { length } = logs[own.seat];
      const isFresh = keys.length > this.announced[from] && roundOf(keys.length) === roundOf(length);
      if (isFresh) this.clockSync.measure(length - keys.length, keys.lead);
      // This takes the latest value and not the highest, because after a reload they may have a little less.
      this.acknowledged = keys.heard;
    }
    this.announced[from] = Math.max(this.announced[from], keys.length);
    return logs[from].extend(keys);
  }

  hearAsk(watcher: string, { heard }: KeysRequest): void {
    const { logs, own } = this.shared;
    if (own !== null && heard[own.seat] < logs[own.seat].length) this.asked.set(watcher, heard[own.seat]);
  }

  /** Lets time pass, and returns the messages that are due to be sent. */
  advance(elapsedMs: number): (KeysMessage | KeysRequest)[] {
    const { own } = this.shared;
    this.sinceSentMs += elapsedMs;
    this.sinceAnsweredMs += elapsedMs;
    return own === null ? this.ask() : [...this.tell(own.seat), ...this.answer(own.seat)];
  }

  private tell(seat: Seat): KeysMessage[] {
    const { length } = this.shared.logs[seat];
    const batchMs = Math.max(QUICKEST_BATCH_MS, BATCH_MS / Math.max(1, this.terms.speed));
    const idleMs = length > this.acknowledged ? REPEAT_MS : HEARTBEAT_MS;
    if (this.sinceSentMs < (length > this.sentLength ? batchMs : idleMs)) return [];
    this.sinceSentMs = 0;
    this.sentLength = length;
    return [this.keysFrom(seat, this.acknowledged)];
  }

  /** Answers one watcher at a time, so that no number of watchers can push a player over the relay's rate limit. */
  private answer(seat: Seat): KeysMessage[] {
    const [first] = this.asked;
    if (first === undefined || this.sinceAnsweredMs < BATCH_MS) return [];
    this.sinceAnsweredMs = 0;
    this.asked.delete(first[0]);
    return [this.keysFrom(seat, first[1])];
  }

  private ask(): KeysRequest[] {
    const [host, guest] = this.shared.logs;
    const lacksKeys = SEATS.some((seat) => this.shared.logs[seat].length < this.announced[seat]);
    // A watcher that lacks nothing still asks now and then, to show the relay that it is not idle.
    if (this.sinceSentMs < (lacksKeys ? REPEAT_MS : 5 * HEARTBEAT_MS)) return [];
    this.sinceSentMs = 0;
    return [{ kind: 'ask', match: this.terms.number, heard: [host.length, guest.length] }];
  }

  private keysFrom(seat: Seat, from: number): KeysMessage {
    const { logs, hashLog } = this.shared;
    return {
      kind: 'keys',
      match: this.terms.number,
      ...logs[seat].slice(from, MAX_SLICE_KEYS),
      length: logs[seat].length,
      heard: logs[otherSeat(seat)].length,
      lead: this.clockSync.lead,
      check: hashLog.latest,
    };
  }
}

// Keeps a match's two input logs the same on every machine. A key is sent again until it is acknowledged.
//
// A player's keys are whatever the other player has heard. So a page that has fewer of its own keys than that, or other
// ones, takes them back. That happens when a tab is duplicated, or a browser restarts with what it stored a while ago.
import { otherSeat, SEATS, type Seat } from '../rules/events';
import { ClockSync } from './clock-sync';
import type { HashCheck } from './hash-log';
import { InputLog, ROUND_SPAN, type Slice } from './input-log';
import { HEARTBEAT_MS, MAX_SLICE_KEYS } from './limits';
import type { CopyMessage, KeysMessage, KeysRequest } from './protocol';

const BATCH_MS = 100;
/** A high `speed` shortens the time between batches of keys, but never to less than this. */
const QUICKEST_BATCH_MS = 33;
const REPEAT_MS = 300;

const roundOf = (length: number): number => Math.ceil(length / ROUND_SPAN);

export type SyncMessage = KeysMessage | KeysRequest | CopyMessage;

/** Holds the input logs, adds the keys that arrive to them, and decides which keys to send and when. */
export class InputSync {
  readonly logs = [new InputLog(), new InputLog()];
  readonly clockSync = new ClockSync();
  /** The length of each log on the machine of the player who was last heard, or null if none has been heard. */
  private theirLengths: number[] | null = null;
  /** For each visitor who is waiting for keys, in the order that they asked: how much they have of each log. */
  private readonly asked = new Map<string, readonly number[]>();
  private sentLength = 0;
  private sinceSentMs = HEARTBEAT_MS;
  private sinceAskedMs = 0;
  private sinceAnsweredMs = 0;

  /**
   * `live` says whether the logs are up to date, so that the match can be shown and played from them. It is false for
   * a page that comes to a match which is already under way.
   */
  constructor(
    private readonly match: string,
    private readonly speed: number,
    private readonly seat: Seat | null,
    public live: boolean,
  ) {}

  /** The position up to which both logs are known. */
  get length(): number {
    return Math.min(...this.logs.map(({ length }) => length));
  }

  hearKeys(from: Seat, keys: KeysMessage): void {
    const other = otherSeat(from);
    const isFresh = keys.length > (this.theirLengths?.[from] ?? 0);
    if (
      this.seat !== null &&
      this.live &&
      keys.live &&
      isFresh &&
      roundOf(keys.length) === roundOf(this.logs[other].length)
    )
      this.clockSync.measure(this.logs[other].length - keys.length, keys.lead);
    this.theirLengths = from === 0 ? [keys.length, keys.heard] : [keys.heard, keys.length];
    this.take(from, keys, keys.live);
    this.take(other, { from: keys.heard, to: keys.heard, keys: '', checksum: keys.heardChecksum }, keys.live);
    if (this.seat !== null && this.lacks(this.seat)) this.live = false;
    else if (!SEATS.some((seat) => this.lacks(seat))) this.live = true;
  }

  hearCopy({ seat, live, ...slice }: CopyMessage): void {
    // A player whose board is running must not have keys added to it. If they do lack any, `hearKeys` finds that out.
    if (this.seat === null || !this.live) this.take(seat, slice, live);
  }

  hearRequest(visitor: string, { heard }: KeysRequest): void {
    if (this.seat !== null && SEATS.some((seat) => heard[seat] < this.logs[seat].length))
      this.asked.set(visitor, heard);
  }

  /** Lets time pass, and returns the messages that are due to be sent. `check` goes with this player's keys. */
  advance(elapsedMs: number, check: HashCheck | null): SyncMessage[] {
    this.sinceSentMs += elapsedMs;
    this.sinceAskedMs += elapsedMs;
    this.sinceAnsweredMs += elapsedMs;
    return [...this.tell(check), ...this.ask(), ...this.answer()];
  }

  private lacks(seat: Seat): boolean {
    return this.logs[seat].length < (this.theirLengths?.[seat] ?? 0);
  }

  /** Adds a slice to a log. If the two disagree and the sender's is to be believed, the log starts again from nothing. */
  private take(seat: Seat, slice: Slice, senderIsLive: boolean): void {
    if (this.logs[seat].extend(slice) || !this.givesWay(seat, senderIsLive)) return;
    this.logs[seat] = new InputLog();
    this.live = false;
  }

  /** Of two players whose copies of a log disagree, this is true for exactly one. A watcher always gives way. */
  private givesWay(seat: Seat, senderIsLive: boolean): boolean {
    if (this.seat === null) return true;
    if (this.live !== senderIsLive) return senderIsLive;
    return this.seat === (this.live ? seat : 1);
  }

  private tell(check: HashCheck | null): KeysMessage[] {
    const { seat, match, live } = this;
    if (seat === null) return [];
    const [own, theirs] = [this.logs[seat], this.logs[otherSeat(seat)]];
    const acknowledged = this.theirLengths?.[seat] ?? (live ? 0 : own.length);
    const batchMs = Math.max(QUICKEST_BATCH_MS, BATCH_MS / Math.max(1, this.speed));
    const idleMs = own.length > acknowledged || !live ? REPEAT_MS : HEARTBEAT_MS;
    if (this.sinceSentMs < (own.length > this.sentLength ? batchMs : idleMs)) return [];
    this.sinceSentMs = 0;
    this.sentLength = own.length;
    const heard = { heard: theirs.length, heardChecksum: theirs.checksumAt(theirs.length) };
    const slice = own.slice(acknowledged, MAX_SLICE_KEYS);
    return [
      { kind: 'keys', match, live, ...slice, length: own.length, ...heard, lead: this.clockSync.lead, check },
    ];
  }

  private ask(): KeysRequest[] {
    const lacksKeys = !this.live || (this.seat === null && SEATS.some((seat) => this.lacks(seat)));
    // A watcher that lacks nothing still asks now and then, to show the relay that it is not idle.
    const idleMs = this.seat === null ? 5 * HEARTBEAT_MS : Number.POSITIVE_INFINITY;
    if (this.sinceAskedMs < (lacksKeys ? REPEAT_MS : idleMs)) return [];
    this.sinceAskedMs = 0;
    return [{ kind: 'ask', match: this.match, heard: [this.logs[0].length, this.logs[1].length] }];
  }

  /** Answers one visitor at a time, so that no number of watchers can push a player over the relay's rate limit. */
  private answer(): CopyMessage[] {
    const [first] = this.asked;
    if (first === undefined || this.sinceAnsweredMs < BATCH_MS) return [];
    const [{ match, live }, [visitor, heard]] = [this, first];
    this.sinceAnsweredMs = 0;
    this.asked.delete(visitor);
    return SEATS.filter((seat) => heard[seat] < this.logs[seat].length).map((seat) => ({
      kind: 'copy',
      match,
      live,
      seat,
      ...this.logs[seat].slice(heard[seat], MAX_SLICE_KEYS),
    }));
  }
}

// The relay remembers nothing about a room, so its visitors do: the host keeps the room's config, and each player keeps
// the match.
import * as v from 'valibot';
import type { KeySourceFactory } from '../match/key-source';
import type { Rules } from '../match/settings';
import type { Seat } from '../rules/events';
import { HEARTBEAT_MS } from './input-sync';
import type { Role } from './join-request';
import { PATIENCE_MS } from './limits';
import { OnlineMatch } from './online-match';
import * as protocol from './protocol';
import { beginMatch, hashOffer, seatGuest } from './room-config';

/** A player who has been silent for this long is taken to be away. */
const AWAY_MS = 3500;
/**
 * Before the first match, a silent guest loses the seat this soon. Little is at stake then, and the friend may be
 * moving to another browser.
 */
const LOBBY_PATIENCE_MS = 10_000;
/** A longer step means that this machine was asleep. The extra time is not counted as the other player's silence. */
const LONGEST_STEP_MS = 2000;

const SEAT_OF = { host: 0, guest: 1, watcher: null } as const;

const anyStatus = v.object({ kind: v.literal('status') });

export interface PeerEnvironment {
  send(message: protocol.Message): void;
  /** Makes the source of the player's own keys for each round. */
  createSource: KeySourceFactory;
  freshSeed(): string;
  /** Must be higher than every status serial that this player has sent before. The current time will do. */
  firstSerial: number;
}

/** One visitor to a room: the host, the guest or a watcher. It handles messages, but does not own the connection. */
export class Peer {
  readonly seat: Seat | null;
  config: protocol.RoomConfig | null = null;
  match: OnlineMatch | null = null;
  /** The host runs another version of the game. */
  mismatched = false;
  /** The latest status from each player, indexed by seat. */
  readonly statuses: (protocol.StatusMessage | null)[] = [null, null];
  /** The id that the relay gave this visitor, or null before the first connection. */
  private id: string | null = null;
  private readonly silentMs = [0, 0];
  private tidiedName = '';
  /** The hash of the offer that this player is ready for, or null if they are not ready. */
  private ready: string | null = null;
  private left = false;
  private serial: number;
  /** The contents of the last status that was sent, to tell when they change. */
  private lastStatus = '';
  private sinceStatusMs = 0;

  /** The last argument is the state to start from. A host must always pass one that has a room config. */
  constructor(
    readonly role: Role,
    private readonly environment: PeerEnvironment,
    { table, match }: protocol.Saved = { table: null, match: null },
  ) {
    this.seat = SEAT_OF[role];
    this.serial = environment.firstSerial;
    if (table !== null) this.setConfig(table, match);
  }

  get name(): string {
    return this.tidiedName;
  }

  set name(typed: string) {
    this.tidiedName = protocol.tidyName(typed);
  }

  /** Whether this visitor came as a guest, but someone else with the invitation has the seat. */
  get turnedAway(): boolean {
    return this.role === 'guest' && this.id !== null && this.config !== null && this.seatIsTaken(this.config);
  }

  get inPlay(): boolean {
    return this.match !== null && this.match.ending === null;
  }

  /** Call this on each connection to a relay. Time before the first one does not count as the others' silence. */
  connected(id: string): void {
    if (this.id === null) this.silentMs.fill(0);
    this.id = id;
    this.sinceStatusMs = HEARTBEAT_MS;
  }

  isAway(seat: Seat): boolean {
    return seat !== this.seat && this.silentMs[seat] >= AWAY_MS;
  }

  isReady(seat: Seat): boolean {
    const ready = seat === this.seat ? this.ready : this.statuses[seat]?.ready;
    return this.config !== null && !this.isAway(seat) && ready === hashOffer(this.config.offer);
  }

  setReady(ready: boolean): void {
    this.ready = ready && this.config !== null && !this.inPlay ? hashOffer(this.config.offer) : null;
  }

  propose(rules: Partial<Rules>): void {
    if (this.role === 'host' && this.config !== null)
      this.setConfig({ ...this.config, offer: { ...this.config.offer, ...rules } });
  }

  /** Leaves the room for good, and resigns any match that is in play. */
  leave(): void {
    this.match?.resign();
    this.ready = null;
    this.left = true;
    this.advance(HEARTBEAT_MS);
  }

  save(): protocol.Saved {
    return { table: this.config, match: this.seat === null ? null : (this.match?.save(this.seat) ?? null) };
  }

  /** Handles an untrusted message. One that fits no schema, or that its sender has no right to send, is dropped. */
  receive(from: unknown, data: unknown): void {
    if (!v.is(protocol.sender, from)) return;
    if (from.role === 'host' && v.is(anyStatus, data)) this.mismatched = !v.is(protocol.sameVersion, data);
    const { success, output: message } = v.safeParse(protocol.message, data);
    if (!success) return;
    const { match } = this;
    if (message.kind === 'ask') {
      if (message.match === match?.terms.number) match.inputSync.hearAsk(from.id, message);
      return;
    }
    if (message.kind === 'status' && from.role === 'guest' && !message.left) this.admit(from.id);
    const seat = from.role === 'guest' && from.id !== this.config?.guest ? null : SEAT_OF[from.role];
    if (seat === null || seat === this.seat) return;
    this.silentMs[seat] = 0;
    if (message.kind === 'status') this.hearStatus(seat, message);
    else if (message.match === match?.terms.number) match.hearKeys(seat, message);
  }

  /** Lets real time pass, and sends the messages that are due. Frames are passed separately, to the match's flow. */
  advance(realMs: number): void {
    const elapsedMs = Math.min(realMs, LONGEST_STEP_MS);
    this.silentMs[0] += elapsedMs;
    this.silentMs[1] += elapsedMs;
    if (this.role === 'host' && !this.inPlay) this.updateConfig();
    for (const message of this.match?.advance(elapsedMs) ?? []) this.environment.send(message);
    if (this.seat !== null) this.tellStatus(this.seat, elapsedMs);
  }

  private admit(guest: string): void {
    if (this.role === 'host' && this.config?.guest === null) this.setConfig(seatGuest(this.config, guest));
  }

  private updateConfig(): void {
    const { config, match } = this;
    const status = this.statuses[1];
    if (config === null || config.guest === null) return;
    if (status?.left || this.silentMs[1] >= (match === null ? LOBBY_PATIENCE_MS : PATIENCE_MS)) {
      this.setConfig({ ...config, guest: null });
    } else if (status !== null && this.isReady(0) && this.isReady(1)) {
      const names: [string, string] = [this.name, status.name];
      const players = { guest: config.guest, names, score: match?.score ?? [0, 0] };
      this.setConfig(beginMatch(config, players, this.environment.freshSeed()));
    }
  }

  private hearStatus(seat: Seat, status: protocol.StatusMessage): void {
    if (status.serial < (this.statuses[seat]?.serial ?? 0)) return;
    this.statuses[seat] = status;
    const { table, stance } = status;
    // The host cannot take a match away from a guest who is still playing it.
    if (seat === 0 && table !== null && (this.seat === null || !this.inPlay || this.seatIsTaken(table)))
      this.setConfig(table);
    if (stance !== null && stance.match === this.match?.terms.number)
      this.match.hearPlayerStatus(seat, stance);
  }

  /** Whether the guest's seat is someone else's. In a match, that happens only once the host has given the match up. */
  private seatIsTaken({ guest }: protocol.RoomConfig): boolean {
    return guest !== null && guest !== this.id;
  }

  private setConfig(config: protocol.RoomConfig, saved: protocol.SavedMatch | null = null): void {
    if (config.guest !== null && config.guest !== this.config?.guest) this.statuses[1] = null;
    this.config = config;
    const { terms } = config;
    if (terms?.number === this.match?.terms.number) return;
    const own = this.seat === null ? null : { seat: this.seat, createSource: this.environment.createSource };
    const isOthers = this.role === 'guest' && this.id !== null && terms?.guest !== this.id;
    this.match = terms === null || isOthers ? null : new OnlineMatch(terms, own, saved);
  }

  private tellStatus(seat: Seat, elapsedMs: number): void {
    const { name, ready, left } = this;
    const stance = this.match?.playerStatus(seat) ?? null;
    const table = this.role === 'host' ? this.config : null;
    const contents = JSON.stringify([name, ready, left, stance, table]);
    this.sinceStatusMs += elapsedMs;
    if (contents === this.lastStatus && this.sinceStatusMs < HEARTBEAT_MS) return;
    if (contents !== this.lastStatus) this.serial++;
    this.lastStatus = contents;
    this.sinceStatusMs = 0;
    const { serial } = this;
    this.environment.send({ kind: 'status', ...protocol.VERSION, serial, name, ready, left, stance, table });
  }
}

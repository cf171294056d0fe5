// A room is kept by its visitors, so that it survives the death of the relay: the host keeps the room's config, and
// each player keeps the match.
import * as v from 'valibot';
import { clamp } from '../common/range';
import type { KeySourceFactory } from '../match/key-source';
import { type Rules, tidyName } from '../match/settings';
import { otherSeat, type Seat } from '../rules/events';
import { Contact } from './contact';
import type { Role } from './join-request';
import { PATIENCE_MS } from './limits';
import { OnlineMatch } from './online-match';
import { Outbox } from './outbox';
import * as protocol from './protocol';
import { beginMatch, hashOffer, matchIdOf, seatGuest, seatOfSender } from './room-config';

/**
 * Before the first match, a silent guest loses the seat this soon. Little is at stake then, and the friend may be
 * moving to another browser.
 */
const LOBBY_PATIENCE_MS = 10_000;
/** A longer step means that this machine was asleep. The extra time is not counted as the other player's silence. */
const STEP_MS = { min: 0, max: 3000 };

const SEAT_OF = { host: 0, guest: 1, watcher: null } as const;

const anyStatus = v.object({ kind: v.literal('status') });

export interface PeerEnvironment {
  send(message: protocol.Outgoing): void;
  /** Makes the source of the player's own keys for each round. */
  createSource: KeySourceFactory;
  freshSeed(): string;
  /** A random code, which tells this page from any other that has had the same seat. */
  page: string;
}

/** One visitor to a room: the host, the guest or a watcher. It handles messages, but does not own the connection. */
export class Peer {
  readonly role: Role;
  readonly id: string;
  readonly seat: Seat | null;
  readonly contact: Contact;
  config: protocol.RoomConfig | null = null;
  match: OnlineMatch | null = null;
  /** Whether the page is in view. Its owner keeps this up to date. */
  visible = true;
  hasConnected = false;
  /** This visitor has left the room for good. */
  hasLeft = false;
  /** The host runs another version of the game. */
  mismatched = false;
  private readonly outbox: Outbox;
  private tidiedName = '';
  /** The hash of the offer that this player is ready for, or null if they are not ready. */
  private ready: string | null = null;

  /** The last argument is the state to start from. A host must always pass one that has a room config. */
  constructor(
    { role, id }: protocol.Sender,
    private readonly environment: PeerEnvironment,
    { config, match, witness }: protocol.Saved = { config: null, match: null, witness: null },
  ) {
    this.role = role;
    this.id = id;
    this.seat = SEAT_OF[role];
    this.contact = new Contact(witness);
    this.outbox = new Outbox(environment.send, environment.page);
    if (config !== null) this.setConfig(config, match);
  }

  get name(): string {
    return this.tidiedName;
  }

  set name(typed: string) {
    this.tidiedName = tidyName(typed);
  }

  get inPlay(): boolean {
    return this.match !== null && !this.match.stopped;
  }

  get isClosed(): boolean {
    return this.role === 'host' ? this.hasLeft : this.contact.statuses[0]?.left === true;
  }

  /** Call this whenever the connection to the relay is made or lost. */
  setConnected(connected: boolean): void {
    this.contact.setOnline(false);
    this.outbox.setConnected(connected);
  }

  isReady(seat: Seat): boolean {
    const ready =
      seat === this.seat ? this.ready : !this.contact.isAway(seat) && this.contact.statuses[seat]?.ready;
    return this.config !== null && ready === hashOffer(this.config.offer);
  }

  setReady(ready: boolean): void {
    this.ready = ready && this.config !== null && !this.inPlay ? hashOffer(this.config.offer) : null;
  }

  propose(rules: Partial<Rules>): void {
    if (this.role === 'host' && this.config !== null)
      this.setConfig({ ...this.config, offer: { ...this.config.offer, ...rules } });
  }

  /** Leaves the room for good. A match in play is called off if it may be, and is otherwise resigned. */
  leave(): void {
    if (this.match?.mayCallOff) this.match.callOff();
    else this.match?.resign();
    this.ready = null;
    this.hasLeft = true;
    this.advance(0);
  }

  save(): protocol.Saved {
    return {
      config: this.config,
      match: this.seat === null ? null : (this.match?.save() ?? null),
      witness: this.contact.witness,
    };
  }

  /** Handles an untrusted message. One that fits no schema, or that its sender has no right to send, is dropped. */
  receive(from: unknown, data: unknown): void {
    if (!v.is(protocol.sender, from) || from.id === this.id) return;
    if (from.role === 'host' && v.is(anyStatus, data)) this.mismatched = !v.is(protocol.sameVersion, data);
    const { success, output: message } = v.safeParse(protocol.message, data);
    // Before the relay's first report, this page may not know what an earlier page of the same player has settled.
    if (!success || !this.contact.online) return;
    if (message.kind === 'ask') {
      if (message.match === this.match?.id) this.match.sync.hearRequest(from.id, message);
      return;
    }
    if (message.kind === 'status' && from.role === 'guest') this.admit(from.id, message);
    const seat = seatOfSender(this.config, from);
    if (seat === null || seat === this.seat) return;
    this.contact.hearFrom(seat);
    if (message.kind === 'status') {
      const isLatest = this.hearRoomStatus(seat, message, 0);
      if (message.match !== null) this.match?.hearStatus(message.match, isLatest ? seat : null);
    } else if (message.match === this.match?.id) {
      this.match.hearKeys(seat, message);
    }
  }

  /** Handles the relay's report of what it remembers of the room. */
  receiveReport(data: unknown): void {
    const { success, output: report } = v.safeParse(protocol.report, data);
    if (!success) return;
    this.hasConnected = true;
    this.contact.hearReport(report);
    const matchStatuses: protocol.MatchStatus[] = [];
    for (const stored of report.statuses) {
      const seat = stored && seatOfSender(this.config, stored.from);
      if (stored === null || seat === null) continue;
      const { from, status, ageMs } = stored;
      if (from.id === this.id) this.recover(status);
      else if (seat !== this.seat) this.hearRoomStatus(seat, status, ageMs);
      // Our own comes first, or the other's claim could be accepted in place of a result that we had settled.
      if (status.match !== null) matchStatuses.splice(from.id === this.id ? 0 : 1, 0, status.match);
    }
    for (const status of matchStatuses) this.match?.hearStatus(status, null);
    if (this.seat !== null && this.contact.isWitnessed) this.heedWitness(this.seat, report);
  }

  /** Lets real time pass, and sends the messages that are due. Frames are passed separately, to the match's flow. */
  advance(realMs: number): void {
    const { contact, outbox, seat } = this;
    const elapsedMs = clamp(realMs, STEP_MS);
    contact.advance(elapsedMs);
    if (this.role === 'host' && contact.online && !this.inPlay && !this.hasLeft) this.updateConfig();
    const present = this.visible && !this.match?.isFrozen;
    const messages = this.match?.advance(elapsedMs, present) ?? [];
    // Until the relay's first report, this page may know less than an earlier page of the same player did. Anything
    // that it said would overwrite the relay's memory of that.
    if (contact.online) {
      const { name, ready, hasLeft: left, config } = this;
      if (seat !== null)
        outbox.sendStatus(
          { name, ready, present, left, config, match: this.match?.status() ?? null },
          elapsedMs,
        );
      for (const message of messages) this.environment.send(message);
    }
    outbox.askForReport(this.needsReport, elapsedMs);
  }

  private get needsReport(): boolean {
    const { match, contact } = this;
    if (!contact.online) return true;
    if (match === null || match.agreement.result !== null) return false;
    return match.stopped ? match.ending === null : match.wait.leftMs !== null;
  }

  private admit(guest: string, status: protocol.StatusMessage): void {
    const known = this.contact.statuses[1];
    const hasLeft = status.left || (known?.page === status.page && known.left);
    // A new guest clears the last match away, so they wait until it is done with.
    const mayEnter = this.match === null || this.match.isLongOver || this.match.terms.guest === guest;
    if (this.role === 'host' && this.config?.guest === null && !hasLeft && mayEnter)
      this.setConfig(seatGuest(this.config, guest));
  }

  private updateConfig(): void {
    const { config, match, contact } = this;
    const status = contact.statuses[1];
    if (config === null || config.guest === null) return;
    // Silence counts against the guest only for as long as the host has been there to hear them.
    const silentMs = Math.min(contact.silentMs[1], contact.steadyMs);
    if (status?.left || silentMs >= (match === null ? LOBBY_PATIENCE_MS : PATIENCE_MS)) {
      this.setConfig({ ...config, guest: null });
    } else if (
      status !== null &&
      this.visible &&
      this.isReady(0) &&
      this.isReady(1) &&
      match?.agreement.result !== null
    ) {
      const names: [string, string] = [this.name, status.name];
      const players = { guest: config.guest, names, score: match?.score ?? [0, 0] };
      this.setConfig(beginMatch(config, players, this.environment.freshSeed()));
    }
  }

  /** Takes in all of a status but its match. Returns whether it is the latest that is known of that player. */
  private hearRoomStatus(seat: Seat, status: protocol.StatusMessage, ageMs: number): boolean {
    const isLatest = this.contact.hearStatus(seat, status, ageMs);
    if (isLatest && status.config !== null && this.follows(seat, status.config))
      this.setConfig(status.config);
    return isLatest;
  }

  /** The host decides the config. But a host who starts from old storage must first learn of the matches since. */
  private follows(seat: Seat, { guest, offer }: protocol.RoomConfig): boolean {
    const { config } = this;
    if (config === null) return seat === 0;
    if (seat === 1) return this.role === 'host' && offer.number > config.offer.number;
    return offer.number >= config.offer.number || (guest !== null && guest !== config.terms?.guest);
  }

  /** Takes back what an earlier page of this player told the relay of the room, which may be more than it had stored. */
  private recover({ page, config, left }: protocol.StatusMessage): void {
    if (page === this.environment.page) return;
    const isNoOlder = config !== null && config.offer.number >= (this.config?.offer.number ?? 0);
    if (this.role === 'host' && isNoOlder) this.setConfig(config);
    if (this.role === 'host' && left) this.hasLeft = true;
  }

  private heedWitness(seat: Seat, { statuses }: protocol.Report): void {
    const [{ match }, own] = [this, statuses[seat]];
    if (match === null || own?.from.id !== this.id) return;
    if (own.status.match?.id === match.id) match.agreement.hearStored(own.status.match);
    // A player who was themselves away for too long has no claim on one who has gone since.
    if (own.ageMs >= PATIENCE_MS && this.contact.isMissing(otherSeat(seat))) match.callOff();
  }

  private setConfig(config: protocol.RoomConfig, saved: protocol.SavedMatch | null = null): void {
    const before = this.config;
    if (config.guest !== null && config.guest !== (before?.guest ?? before?.terms?.guest))
      this.contact.forget(1);
    this.config = config;
    if (this.role === 'guest' && config.guest !== null && config.guest !== this.id) this.ready = null;
    const { terms } = config;
    if (terms === null || (this.role === 'guest' && terms.guest !== this.id)) {
      this.match = null;
    } else if (matchIdOf(terms) !== this.match?.id) {
      const own =
        this.seat === null ? null : { seat: this.seat, createSource: this.environment.createSource };
      const sawItBegin = own !== null && this.ready === hashOffer(terms);
      this.match = new OnlineMatch(terms, own, this.contact, sawItBegin ? 'fresh' : saved);
      this.ready = null;
    }
  }
}

// A stay in a room: it joins a peer to the relay, to storage and to the clock, and shows how things stand.

import { type Signal, signal } from '@preact/signals';
import { HumanSeat } from '../../../core/match/human-seat';
import type { JoinRequest } from '../../../core/online/join-request';
import { Peer } from '../../../core/online/peer';
import type { Message, Ticket, Welcome } from '../../../core/online/protocol';
import { refusals } from '../../../core/online/refusals';
import { openRoomConfig } from '../../../core/online/room-config';
import { type RoomView, roomViewOf } from '../../../core/online/view';
import { RelayConnection } from '../../../net/relay-connection';
import type { RouteTo } from '../../platform/navigation/routes';
import { freshSecret, freshSeed } from '../../platform/random';
import { prefer, preferences } from '../../platform/storage/preferences';
import type { RelayAddress } from './relay';
import { forgetSeat, keepSeat, openSeats } from './seats';

/** A timer, because a hidden tab gets no frames and must still answer. */
const PUMP_MS = 25;

export interface RoomState extends RoomView {
  connected: boolean;
  /** Null until the relay is first reached. */
  welcome: Welcome | null;
  /** Why the stay is over. */
  refusal: string | null;
  /** Nothing has come from a host, though there has been time. */
  deserted: boolean;
}

export class Room {
  readonly peer: Peer;
  readonly state: Signal<RoomState>;
  /** By seat, for the round in play. */
  readonly humans: HumanSeat[] = [];
  /** Which of the relay's pages the links lead to. */
  readonly page: Signal<string>;
  /** A match that the player is going over, while they keep their seat. */
  readonly reviewing = signal<RouteTo<'replay'> | null>(null);
  private readonly ticket: Ticket;
  private readonly relayConnection: RelayConnection;
  private readonly timer = setInterval(() => this.pump(), PUMP_MS);
  private invitation: string | null;
  private welcome: Welcome | null = null;
  private refusal: string | null = null;
  private pumpedAt = performance.now();
  private closed = false;

  constructor(
    private readonly entrance: JoinRequest,
    readonly relay: RelayAddress,
  ) {
    this.invitation = entrance.role === 'guest' ? entrance.code : null;
    const held = openSeats().find(({ invitation }) => invitation === this.invitation);
    const secret = freshSecret();
    this.ticket =
      held?.ticket ?? (entrance.role === 'host' ? { role: 'host', secret } : { ...entrance, secret });
    const table = entrance.role === 'host' ? openRoomConfig(entrance.settings, entrance.speed) : null;
    this.peer = new Peer(
      this.ticket.role,
      {
        send: (message) => this.send(message),
        createSource: (_player, { seat }) => {
          this.humans[seat] = new HumanSeat(seat);
          return this.humans[seat];
        },
        freshSeed,
        firstSerial: Date.now(),
      },
      held?.saved ?? { table, match: null },
    );
    this.peer.name = held?.name ?? preferences.peek().name ?? '';
    this.page = signal(relay.pages[0]);
    this.relayConnection = new RelayConnection(relay.address, this.ticket, {
      welcomed: (welcome) => {
        this.welcome = welcome;
        this.invitation = welcome.invitation;
        this.peer.connected(welcome.id);
        this.pump();
      },
      heard: (from, message) => {
        this.peer.receive(from, message);
        // A hidden tab's timers may be a minute apart, but its messages are not held back.
        if (document.hidden) this.pump();
      },
      refused: (reason) => this.refuse(reason),
    });
    this.state = signal(this.look());
  }

  /** The way back in. The invitation leads a host to their own seat, as this browser holds it. */
  get joinRequest(): JoinRequest {
    return this.invitation === null ? this.entrance : { role: 'guest', code: this.invitation };
  }

  /** Changes something, and shows and says it at once. */
  act(action: (peer: Peer) => void): void {
    action(this.peer);
    this.pump();
  }

  rename(typed: string): void {
    this.peer.name = typed;
    prefer({ name: this.peer.name || undefined });
  }

  /** For when the page may be about to go. */
  readonly keep = (): void => this.store(false);

  /** The seat is kept, to come back to. */
  close(): void {
    this.keep();
    this.disconnect();
  }

  /** For good. */
  leave(): void {
    if (!this.closed) this.peer.leave();
    this.disconnect();
    forgetSeat(this.ticket.secret);
  }

  private disconnect(): void {
    this.closed = true;
    clearInterval(this.timer);
    this.relayConnection.close();
  }

  /** It stores nothing more, as another tab may have the seat now. */
  private refuse(reason: string): void {
    this.refusal = reason;
    this.disconnect();
    this.state.value = this.look();
  }

  private store(inUse: boolean): void {
    const { ticket, invitation, peer } = this;
    if (this.closed || invitation === null || peer.table === null) return;
    if (peer.statuses[0]?.left) forgetSeat(ticket.secret);
    else keepSeat({ ticket, invitation, name: peer.name, saved: peer.save() }, inUse);
  }

  /** Stored before it is sent, so that even after a crash the player never has less than the other has heard. */
  private send(message: Message): void {
    this.store(true);
    this.relayConnection.send(message);
  }

  private pump(): void {
    if (this.closed) return;
    const now = performance.now();
    const elapsedMs = now - this.pumpedAt;
    this.pumpedAt = now;
    if (this.peer.mismatched) {
      this.refuse(refusals().version);
    } else if (this.peer.turnedAway) {
      forgetSeat(this.ticket.secret);
      this.refuse(refusals().full);
    } else {
      this.peer.advance(elapsedMs);
      const state = this.look();
      if (JSON.stringify(state) !== JSON.stringify(this.state.peek())) this.state.value = state;
    }
  }

  private look(): RoomState {
    const { peer, relayConnection, welcome, refusal } = this;
    const deserted = peer.isAway(0) && peer.statuses[0] === null;
    return { ...roomViewOf(peer), connected: relayConnection.connected, welcome, refusal, deserted };
  }
}

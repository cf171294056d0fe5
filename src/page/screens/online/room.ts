// The page's side of an online room. It joins a `Peer` to the relay, to storage and to the clock.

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
import { availableSeats, forgetSeat, keepSeat } from './seats';

/** The peer is advanced by a timer, because a hidden tab gets no animation frames and must still answer. */
const PUMP_MS = 25;

export interface RoomState extends RoomView {
  connected: boolean;
  /** The relay's answer, with the room's codes. It is null until the relay is first reached. */
  welcome: Welcome | null;
  /** Why this visitor was turned out of the room, or null if they were not. */
  refusal: string | null;
  /** Whether nothing has been heard from a host, although there has been time for it. */
  deserted: boolean;
}

/** One visitor's connection to a room, with its `state` for the screens to show. */
export class Room {
  readonly peer: Peer;
  readonly state: Signal<RoomState>;
  /** The human seats of the round in play, indexed by seat. */
  readonly humans: HumanSeat[] = [];
  /** The page URL that invitations and watchers' URLs start with. It is one of `relay.pages`. */
  readonly page: Signal<string>;
  /** The replay that the player is reviewing while they keep their seat, or null if there is none. */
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
    private readonly firstRequest: JoinRequest,
    readonly relay: RelayAddress,
  ) {
    this.invitation = firstRequest.role === 'guest' ? firstRequest.code : null;
    const held = availableSeats().find(({ invitation }) => invitation === this.invitation);
    const secret = freshSecret();
    this.ticket =
      held?.ticket ?? (firstRequest.role === 'host' ? { role: 'host', secret } : { ...firstRequest, secret });
    const table =
      firstRequest.role === 'host' ? openRoomConfig(firstRequest.settings, firstRequest.speed) : null;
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
        // A hidden tab's timers may fire a minute apart, but its messages arrive on time, so each one advances the peer
        // too.
        if (document.hidden) this.pump();
      },
      refused: (reason) => this.refuse(reason),
    });
    this.state = signal(this.readState());
  }

  /** The request that rejoins this room. It uses the invitation even for a host, whose seat this browser has stored. */
  get joinRequest(): JoinRequest {
    return this.invitation === null ? this.firstRequest : { role: 'guest', code: this.invitation };
  }

  /** Runs an action on the peer, then updates the state and sends any messages without waiting for the timer. */
  act(action: (peer: Peer) => void): void {
    action(this.peer);
    this.pump();
  }

  rename(typed: string): void {
    this.peer.name = typed;
    prefer({ name: this.peer.name || undefined });
  }

  /** Stores the seat as free for another tab to take. Call it when the page may be about to close. */
  readonly keep = (): void => this.store(false);

  /** Disconnects, but keeps the seat so that the player can come back to it. */
  close(): void {
    this.keep();
    this.disconnect();
  }

  /** Leaves the room permanently: it tells the others, disconnects and forgets the seat. */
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

  /** Disconnects with a reason to show. Nothing more is stored, as another tab may have the seat now. */
  private refuse(reason: string): void {
    this.refusal = reason;
    this.disconnect();
    this.state.value = this.readState();
  }

  private store(inUse: boolean): void {
    const { ticket, invitation, peer } = this;
    if (this.closed || invitation === null || peer.config === null) return;
    if (peer.statuses[0]?.left) forgetSeat(ticket.secret);
    else keepSeat({ ticket, invitation, name: peer.name, saved: peer.save() }, inUse);
  }

  /**
   * The state is stored before each message is sent, so that even after a crash it holds all that the other has heard.
   */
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
      const state = this.readState();
      if (JSON.stringify(state) !== JSON.stringify(this.state.peek())) this.state.value = state;
    }
  }

  private readState(): RoomState {
    const { peer, relayConnection, welcome, refusal } = this;
    const deserted = peer.isAway(0) && peer.statuses[0] === null;
    return { ...roomViewOf(peer), connected: relayConnection.connected, welcome, refusal, deserted };
  }
}

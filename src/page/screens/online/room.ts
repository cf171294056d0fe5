// The page's side of an online room. It joins a `Peer` to the relay, to storage and to the clock.

import { batch, type Signal, signal } from '@preact/signals';
import { HumanSeat } from '../../../core/match/human-seat';
import type { JoinRequest } from '../../../core/online/join-request';
import type { OnlineFlow } from '../../../core/online/online-flow';
import { Peer } from '../../../core/online/peer';
import type { Ticket } from '../../../core/online/protocol';
import { refusals } from '../../../core/online/refusals';
import { openRoomConfig } from '../../../core/online/room-config';
import { type RoomView, roomViewOf } from '../../../core/online/view';
import { type Visitor, visitorOf } from '../../../core/online/visitor';
import { RelayConnection } from '../../../net/relay-connection';
import type { RouteTo } from '../../platform/navigation/routes';
import { freshSecret, freshSeed } from '../../platform/random';
import { prefer, preferences } from '../../platform/storage/preferences';
import type { RelayAddress } from './relay';
import { RoomKeeper } from './room-keeper';
import { type HeldSeat, occupySeat } from './seats';

/** The peer is advanced by a timer, because a hidden tab gets no animation frames and must still answer. */
const PUMP_MS = 25;
/** A player who leaves in the middle of a match stays connected this long, to hear its result for their replay. */
const FAREWELL_MS = 3000;

function freshTicket(request: JoinRequest): Ticket {
  const secret = freshSecret();
  return request.role === 'host' ? { role: 'host', secret } : { ...request, secret };
}

/** One visitor's connection to a room, with signals for the screens to show. */
export class Room {
  readonly peer: Peer;
  readonly visitor: Visitor;
  readonly view: Signal<RoomView>;
  /** The flow of the match, or null if there are no boards to show. */
  readonly flow = signal<OnlineFlow | null>(null);
  /** Why this visitor was turned out of the room, or null if they were not. */
  readonly refusal = signal<string | null>(null);
  /** The human seats of the round in play, indexed by seat. */
  readonly humans: HumanSeat[] = [];
  /** The page URL that invitations and watchers' URLs start with. It is one of `relay.pages`. */
  readonly page: Signal<string>;
  /** The replay that the player is reviewing while they keep their seat, or null if there is none. */
  readonly reviewing = signal<RouteTo<'replay'> | null>(null);
  private readonly connection: RelayConnection;
  /** Null for a watcher, who keeps nothing. */
  private readonly keeper: RoomKeeper | null;
  private readonly timer = setInterval(() => this.pump(), PUMP_MS);
  private readonly vacateSeat: () => void;
  private pumpedAt = performance.now();
  private closed = false;

  /** `held` is the seat that this browser already has in the room, if any. */
  constructor(
    private readonly firstRequest: JoinRequest,
    readonly relay: RelayAddress,
    held: HeldSeat | null,
  ) {
    const ticket = held?.ticket ?? freshTicket(firstRequest);
    const config =
      firstRequest.role === 'host' ? openRoomConfig(firstRequest.settings, firstRequest.speed) : null;
    this.visitor = visitorOf(ticket);
    this.peer = new Peer(
      this.visitor,
      {
        send: (message) => this.connection.send(message),
        createSource: (_player, { seat }) => {
          this.humans[seat] = new HumanSeat(seat);
          return this.humans[seat];
        },
        freshSeed,
        page: freshSecret(),
      },
      held?.saved ?? { config, match: null, witness: null },
    );
    this.peer.name = held?.name ?? preferences.peek().name ?? '';
    this.page = signal(relay.pages[0]);
    this.view = signal(roomViewOf(this.peer));
    const { invitation } = this.visitor;
    this.keeper = invitation === null ? null : new RoomKeeper(this.peer, ticket, invitation);
    this.vacateSeat = occupySeat(ticket.secret, () => this.refuse(refusals().replaced));
    this.connection = new RelayConnection(relay.address, ticket, {
      changed: (connected) => this.act((peer) => peer.setConnected(connected)),
      reported: (report) => this.act((peer) => peer.receiveReport(report)),
      // A hidden tab's timers may fire a minute apart, but its messages arrive on time, so each one advances the peer.
      heard: (from, message) => {
        this.peer.receive(from, message);
        if (document.hidden) this.pump();
      },
      pinged: () => this.pump(),
      refused: (reason) => this.refuse(reason),
    });
  }

  /** The request that rejoins this room. It uses the invitation even for a host, whose seat this browser has stored. */
  get joinRequest(): JoinRequest {
    const { invitation } = this.visitor;
    return invitation === null || !this.peer.hasConnected
      ? this.firstRequest
      : { role: 'guest', code: invitation };
  }

  /** Runs an action on the peer, then updates the signals and sends any messages without waiting for the timer. */
  act(action: (peer: Peer) => void): void {
    // The time before the action passes first, so that what the action starts is not taken to be that old.
    this.pump();
    action(this.peer);
    this.pump();
  }

  rename(typed: string): void {
    this.peer.name = typed;
    prefer({ name: this.peer.name || undefined });
  }

  /** Call this when the page is hidden or shown, or may be about to close. */
  readonly keep = (): void => {
    this.pump();
    if (!this.closed) this.keeper?.keep();
  };

  /** Disconnects. Unless the room is closed, the seat is kept so that the player can come back to it. */
  close(): void {
    if (this.peer.hasLeft && this.peer.match?.ending === null) {
      setTimeout(() => this.disconnect(), FAREWELL_MS);
      return;
    }
    this.keep();
    if (this.peer.isClosed) this.keeper?.giveUpSeat();
    this.disconnect();
  }

  /** Leaves the room permanently: it tells the others, and forgets the seat. */
  leave(): void {
    this.act((peer) => peer.leave());
    this.keeper?.giveUpSeat();
  }

  private disconnect(): void {
    this.closed = true;
    clearInterval(this.timer);
    this.vacateSeat();
    this.connection.close();
  }

  /** Disconnects with a reason to show. The seat is not stored again, as another tab may have it now. */
  private refuse(reason: string): void {
    this.refusal.value = reason;
    this.disconnect();
  }

  private pump(): void {
    if (this.closed) return;
    const { peer } = this;
    if (peer.mismatched) {
      this.refuse(refusals().version);
      return;
    }
    const now = performance.now();
    const elapsedMs = now - this.pumpedAt;
    this.pumpedAt = now;
    peer.visible = !document.hidden;
    peer.advance(elapsedMs);
    this.keeper?.advance(elapsedMs);
    const view = roomViewOf(peer);
    batch(() => {
      if (JSON.stringify(view) !== JSON.stringify(this.view.peek())) this.view.value = view;
      this.flow.value = peer.match?.flow ?? null;
      // The host may have begun a rematch just before they heard that this player had gone to the coach.
      if (peer.inPlay) this.reviewing.value = null;
    });
  }
}

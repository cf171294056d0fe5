// The relay passes each message on to the rest of its room, marked with its sender, and remembers each player's last
// status. A match needs none of that memory, so the relay can be stopped or restarted at any time.
import type { Server as HttpServer, IncomingMessage, ServerResponse } from 'node:http';
import { Server, type ServerOptions, type Socket } from 'socket.io';
import * as v from 'valibot';
import { RELAY_LIMITS, type RelayLimits } from '../../core/online/limits';
import {
  type Outgoing,
  RELAY_PATH,
  type Report,
  type StatusMessage,
  sameVersion,
  ticket,
} from '../../core/online/protocol';
import { type Refusal, refusals } from '../../core/online/refusals';
import { EMPTY_REPORT, reportOf, seatInMemory } from '../../core/online/room-memory';
import { type Visitor, visitorOf } from '../../core/online/visitor';
import { clientAddressOf } from './client-address';
import { Occupancy } from './occupancy';
import { RateLimiter } from './rate-limiter';
import { createLocalStore, type RoomStore } from './room-store';

/** A ping also wakes a hidden page, whose own timers may fire only once a minute. */
const PING_MS = 2000;
/** Both ends notice a dead connection this long after a ping was due. */
const TIMEOUT_MS = 8000;
/**
 * A message up to this many times the size limit is still read, so that its sender can be told why it is refused. A
 * longer one just ends the connection.
 */
const OVERSIZE_FACTOR = 2;

/** What relays share, so that a room may be spread over several of them. */
export interface Cluster {
  adapter: ServerOptions['adapter'];
  store: RoomStore;
}

/** A Socket.IO server that admits visitors to rooms, holds them to the limits and forwards their messages. */
export class Relay {
  /** How many messages it has accepted from visitors, which is the measure of its load. */
  messagesHandled = 0;
  private readonly io: Server;
  private readonly occupancy: Occupancy;
  private readonly store: RoomStore;
  private readonly limiters = new Map<Socket, RateLimiter>();
  private readonly words: Record<Refusal, string>;
  private readonly reviews: NodeJS.Timeout;

  constructor(
    server: HttpServer,
    cluster?: Cluster,
    private readonly limits: RelayLimits = RELAY_LIMITS,
  ) {
    this.occupancy = new Occupancy(limits);
    this.store = cluster?.store ?? createLocalStore(limits);
    this.words = refusals(limits);
    this.io = new Server(server, {
      adapter: cluster?.adapter,
      path: `/${RELAY_PATH}`,
      transports: ['websocket'],
      serveClient: false,
      maxHttpBufferSize: OVERSIZE_FACTOR * limits.messageBytes,
      connectTimeout: TIMEOUT_MS,
      pingInterval: PING_MS,
      pingTimeout: TIMEOUT_MS,
    });
    // A plain request to the relay's path is answered with its id. RelayConnection explains what pages do with that.
    this.io.engine.use((request: IncomingMessage, response: ServerResponse, next: () => void) => {
      if (request.headers.upgrade !== undefined) return next();
      response
        .writeHead(200, { 'Access-Control-Allow-Origin': '*', 'Cache-Control': 'no-store' })
        .end(this.store.relayId);
    });
    this.io.on('connection', (socket) => this.receive(socket));
    this.reviews = setInterval(() => this.review(), limits.windowMs).unref();
  }

  /** Closes every connection. The pages see this as a dropped connection, so they keep trying to reconnect. */
  stop(): void {
    clearInterval(this.reviews);
    this.io.engine.close();
  }

  private receive(socket: Socket): void {
    const address = clientAddressOf(socket.request);
    const visitor = this.identify(socket.handshake.auth, address);
    if (typeof visitor === 'string') {
      this.refuse(socket, visitor);
      return;
    }
    const { id, room } = visitor;
    const [limiter, place] = [new RateLimiter(visitor, this.limits), `${room} ${id}`];
    this.occupancy.enter(visitor, address);
    this.limiters.set(socket, limiter);
    socket.on('disconnect', () => {
      this.occupancy.leave(visitor);
      this.limiters.delete(socket);
    });
    // Replace any earlier connection with the same secret, on any relay. It is either dead or in another tab.
    this.io.to(place).emit('refused', this.words.replaced);
    this.io.local.in(place).disconnectSockets(true);
    void socket.join([room, place]);
    socket.emit('welcome', this.store.relayId);
    socket.onAny((event, data) => {
      const message = limiter.check(event === 'news' ? data : null);
      if (typeof message === 'string') this.refuse(socket, message);
      else this.handle(socket, visitor, message);
    });
  }

  private handle(socket: Socket, visitor: Visitor, message: Outgoing): void {
    const { role, id, room } = visitor;
    this.messagesHandled++;
    if (message.kind === 'recall') void this.recall(room).then((report) => socket.emit('report', report));
    else socket.to(room).emit('news', { role, id }, message);
    // If the store is out of reach, the status comes again within a second.
    if (message.kind === 'status') this.remember(visitor, message).catch(() => undefined);
  }

  private recall(room: string): Promise<Report> {
    return this.store.read(room).then(
      ({ memory, nowMs }) => reportOf(memory, nowMs),
      () => EMPTY_REPORT,
    );
  }

  private async remember({ role, id, room }: Visitor, status: StatusMessage): Promise<void> {
    const { memory, nowMs } = await this.store.read(room);
    const seat = seatInMemory(memory, { role, id });
    if (seat !== null) await this.store.write(room, seat, { from: { role, id }, status, atMs: nowMs });
  }

  private identify(auth: unknown, address: string): Visitor | Refusal {
    if (!v.is(sameVersion, auth)) return 'version';
    if (!v.is(ticket, auth)) return 'ticket';
    const visitor = visitorOf(auth);
    return this.occupancy.refusalFor(visitor, address) ?? visitor;
  }

  private review(): void {
    for (const [socket, limiter] of this.limiters) {
      const refusal = limiter.review();
      if (refusal !== null) this.refuse(socket, refusal);
    }
  }

  private refuse(socket: Socket, refusal: Refusal): void {
    socket.emit('refused', this.words[refusal]);
    socket.disconnect(true);
  }
}

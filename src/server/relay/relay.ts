// The relay passes each message on to the rest of its room, marked with its sender. It holds no state of any match, so
// it can be stopped or restarted at any time.
import type { Server as HttpServer } from 'node:http';
import { Server, type ServerOptions, type Socket } from 'socket.io';
import * as v from 'valibot';
import { RELAY_LIMITS, type RelayLimits } from '../../core/online/limits';
import { RELAY_PATH, sameVersion, ticket } from '../../core/online/protocol';
import { type Refusal, refusals } from '../../core/online/refusals';
import { Occupancy } from './occupancy';
import { RateLimiter } from './rate-limiter';
import { type Visitor, visitorOf } from './visitor';

/** Both ends notice a dead connection within twice this time. */
const PING_MS = 5000;
/**
 * A message up to this many times the size limit is still read, so that its sender can be told why it is refused. A
 * longer one just ends the connection.
 */
const OVERSIZE_FACTOR = 2;

/** A Socket.IO server that admits visitors to rooms, holds them to the limits and forwards their messages. */
export class Relay {
  private readonly io: Server;
  private readonly occupancy: Occupancy;
  private readonly limiters = new Map<Socket, RateLimiter>();
  private readonly words: Record<Refusal, string>;
  private readonly reviews: NodeJS.Timeout;

  /** With an `adapter`, a room may be spread over several relays. */
  constructor(
    server: HttpServer,
    adapter?: ServerOptions['adapter'],
    private readonly limits: RelayLimits = RELAY_LIMITS,
  ) {
    this.occupancy = new Occupancy(limits);
    this.words = refusals(limits);
    this.io = new Server(server, {
      adapter,
      path: `/${RELAY_PATH}`,
      transports: ['websocket'],
      serveClient: false,
      // The outside bots' WebSockets come to the same HTTP server, so Socket.IO must leave other upgrades alone.
      destroyUpgrade: false,
      maxHttpBufferSize: OVERSIZE_FACTOR * limits.messageBytes,
      connectTimeout: 2 * PING_MS,
      pingInterval: PING_MS,
      pingTimeout: PING_MS,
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
    const visitor = this.identify(socket.handshake.auth);
    if (typeof visitor === 'string') {
      this.refuse(socket, visitor);
      return;
    }
    const { role, id, invitation, room } = visitor;
    const [limiter, place] = [new RateLimiter(visitor, this.limits), `${room} ${id}`];
    this.occupancy.enter(visitor);
    this.limiters.set(socket, limiter);
    socket.on('disconnect', () => {
      this.occupancy.leave(visitor);
      this.limiters.delete(socket);
    });
    // Replace any earlier connection with the same secret, on any relay. It is either dead or in another tab.
    this.io.to(place).emit('refused', this.words.replaced);
    this.io.local.in(place).disconnectSockets(true);
    void socket.join([room, place]);
    socket.emit('welcome', { id, invitation, room });
    socket.onAny((event, data) => {
      const message = limiter.check(event === 'news' ? data : null);
      if (typeof message === 'string') this.refuse(socket, message);
      else socket.to(room).emit('news', { role, id }, message);
    });
  }

  private identify(auth: unknown): Visitor | Refusal {
    if (!v.is(sameVersion, auth)) return 'version';
    if (!v.is(ticket, auth)) return 'ticket';
    const visitor = visitorOf(auth);
    return this.occupancy.refusalFor(visitor) ?? visitor;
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

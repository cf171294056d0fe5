// Passes each message on to the rest of its room, marked with its sender. It holds no match, so it can die at any time.
import type { Server as HttpServer } from 'node:http';
import { Server, type ServerOptions, type Socket } from 'socket.io';
import * as v from 'valibot';
import { RELAY_LIMITS, type RelayLimits } from '../../core/online/limits';
import { RELAY_PATH, sameVersion, ticket } from '../../core/online/protocol';
import { type Refusal, refusals } from '../../core/online/refusals';
import { Occupancy } from './occupancy';
import { RateLimiter } from './rate-limiter';
import { type Visitor, visitorOf } from './visitor';

/** A dead connection is found within twice this, at both ends. */
const PING_MS = 5000;
/** Up to this many times the limit, a message is read so that its sender can be told. A longer one ends the connection. */
const OVERSIZE_FACTOR = 2;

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
      // The outside bots' sockets come to the same server.
      destroyUpgrade: false,
      maxHttpBufferSize: OVERSIZE_FACTOR * limits.messageBytes,
      connectTimeout: 2 * PING_MS,
      pingInterval: PING_MS,
      pingTimeout: PING_MS,
    });
    this.io.on('connection', (socket) => this.receive(socket));
    this.reviews = setInterval(() => this.review(), limits.windowMs).unref();
  }

  /** To the pages this is a dropped connection, so they try again. */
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
    // An earlier connection with this secret, on any relay, is dead or in another tab.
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

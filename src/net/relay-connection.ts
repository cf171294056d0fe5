// A visitor's connection to a relay, used in the page and under Node alike. It reconnects by itself whenever it drops,
// until the relay refuses it or it is closed.
import { io, type Socket } from 'socket.io-client';
import { type Outgoing, RELAY_PATH, type Ticket, VERSION } from '../core/online/protocol';
import { routingKeyOf, visitorOf } from '../core/online/visitor';

export interface RelayListener {
  /** Called each time the relay accepts the connection, and each time that it is lost. */
  changed(connected: boolean): void;
  /** Called with each message from another visitor. Neither argument has been validated. */
  heard(from: unknown, message: unknown): void;
  /** Called with each of the relay's reports, which has not been validated either. */
  reported(report: unknown): void;
  /** Called every two seconds or so, even in a hidden tab whose timers have all but stopped. */
  pinged?(): void;
  refused(reason: string): void;
}

const RETRY_MS = 1000;
const TIMEOUT_MS = 5000;
/** While messages arrive, the route to the relay is checked on every so many pings. In a silence, it is on each. */
const PINGS_A_CHECK = 3;
/** How long `close` waits to disconnect. Socket.IO drops a message that arrives together with the disconnection. */
const LINGER_MS = 500;
const LONGEST_REASON = 300;

/** Sends a visitor's messages to their room over Socket.IO, and passes what arrives to a listener. */
export class RelayConnection {
  private readonly socket: Socket;
  private readonly url: string;
  /** The id of the relay at the other end, or null while there is none. */
  private relayId: unknown = null;
  private closed = false;
  private pings = 0;
  private heardSincePing = false;

  /** `relay` is the URL of the page that the relay serves. */
  constructor(relay: string, ticket: Ticket, listener: RelayListener) {
    const { origin, pathname } = new URL(relay);
    const [path, room] = [pathname.replace(/\/?$/, `/${RELAY_PATH}`), routingKeyOf(visitorOf(ticket))];
    this.url = `${origin}${path}?room=${room}`;
    this.socket = io(origin, {
      path,
      query: { room },
      transports: ['websocket'],
      forceNew: true,
      autoConnect: false,
      reconnection: false,
      timeout: TIMEOUT_MS,
      auth: { ...VERSION, ...ticket },
    });
    const retry = (): void => void setTimeout(() => this.connect(), (RETRY_MS * Math.random()) / 2);
    this.socket.on('welcome', (relayId: unknown) => {
      this.relayId = relayId;
      listener.changed(true);
    });
    this.socket.on('connect_error', retry).on('disconnect', () => {
      this.relayId = null;
      listener.changed(false);
      retry();
    });
    this.socket.on('news', (from: unknown, message: unknown) => {
      this.heardSincePing = true;
      listener.heard(from, message);
    });
    this.socket.on('report', (report: unknown) => listener.reported(report));
    this.socket.on('refused', (reason: unknown) => {
      this.close();
      listener.refused(String(reason).slice(0, LONGEST_REASON));
    });
    this.socket.io.on('ping', () => {
      listener.pinged?.();
      if (!this.heardSincePing || ++this.pings % PINGS_A_CHECK === 0) void this.followRoom();
      this.heardSincePing = false;
    });
    void this.connect();
  }

  /** While disconnected, the message is dropped and not queued. The protocol repeats whatever matters. */
  send(message: Outgoing): void {
    if (this.socket.connected && !this.closed) this.socket.emit('news', message);
  }

  close(): void {
    this.closed = true;
    this.socket.off().io.off('ping');
    setTimeout(() => this.socket.disconnect(), this.socket.connected ? LINGER_MS : 0);
  }

  /** Asks over plain HTTP which relay this room's address leads to now. Returns null if none answers. */
  private async findRelay(): Promise<string | null> {
    try {
      const response = await fetch(this.url, { signal: AbortSignal.timeout(TIMEOUT_MS) });
      const relayId = await response.text();
      return response.status < 500 ? relayId : null;
    } catch {
      return null;
    }
  }

  /**
   * Opens the WebSocket only once a relay answers. After each WebSocket that fails, Firefox holds the next one back for
   * longer, up to a minute, which would outlast the time that a match is held.
   */
  private async connect(): Promise<void> {
    while (!this.closed && (await this.findRelay()) === null)
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    if (!this.closed) this.socket.disconnect().connect();
  }

  /**
   * When a relay dies, a load balancer sends its rooms to the others. When it is back, new connections go to it again,
   * so those that moved must follow, or their rooms would be split.
   */
  private async followRoom(): Promise<void> {
    const [connected, routed] = [this.relayId, await this.findRelay()];
    if (routed !== null && routed !== connected && connected === this.relayId && !this.closed)
      this.socket.disconnect();
  }
}

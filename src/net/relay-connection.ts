// A visitor's connection to a relay, used in the page and under Node alike. It reconnects by itself whenever it drops,
// until the relay refuses it or it is closed.
import { io, type Socket } from 'socket.io-client';
import * as v from 'valibot';
import {
  type Message,
  RELAY_PATH,
  type Ticket,
  VERSION,
  type Welcome,
  welcome,
} from '../core/online/protocol';

export interface RelayListener {
  /** Called each time the relay accepts the connection, so again after every reconnection. */
  welcomed(welcome: Welcome): void;
  /** Called with each message from another visitor. Neither argument has been validated. */
  heard(from: unknown, message: unknown): void;
  refused(reason: string): void;
}

const RETRY_MS = { reconnectionDelay: 250, reconnectionDelayMax: 2000, timeout: 5000 };
/** How long `close` waits to disconnect. Socket.IO drops a message that arrives together with the disconnection. */
const LINGER_MS = 500;
const LONGEST_REASON = 300;

/** Sends a visitor's messages to their room over Socket.IO, and passes what arrives to a listener. */
export class RelayConnection {
  private readonly socket: Socket;

  /** `relay` is the URL of the page that the relay serves. */
  constructor(relay: string, ticket: Ticket, listener: RelayListener) {
    const { origin, pathname } = new URL(relay);
    this.socket = io(origin, {
      ...RETRY_MS,
      path: pathname.replace(/\/?$/, `/${RELAY_PATH}`),
      transports: ['websocket'],
      forceNew: true,
      auth: { ...VERSION, ...ticket },
    });
    this.socket.on('welcome', (data: unknown) => v.is(welcome, data) && listener.welcomed(data));
    this.socket.on('news', (from: unknown, message: unknown) => listener.heard(from, message));
    this.socket.on('refused', (reason: unknown) => {
      this.socket.off().disconnect();
      listener.refused(String(reason).slice(0, LONGEST_REASON));
    });
  }

  get connected(): boolean {
    return this.socket.connected;
  }

  /** While disconnected, the message is dropped and not queued. The protocol repeats whatever matters. */
  send(message: Message): void {
    if (this.connected) this.socket.emit('news', message);
  }

  close(): void {
    this.socket.off();
    setTimeout(() => this.socket.disconnect(), this.connected ? LINGER_MS : 0);
  }
}

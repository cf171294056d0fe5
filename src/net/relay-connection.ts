// A visitor's connection to a relay, for the page and for the command alike. It is made again until it is refused.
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
  /** On every connection. */
  welcomed(welcome: Welcome): void;
  /** Unchecked. */
  heard(from: unknown, message: unknown): void;
  refused(reason: string): void;
}

const RETRY_MS = { reconnectionDelay: 250, reconnectionDelayMax: 2000, timeout: 5000 };
/** Socket.IO drops a message that arrives together with its sender's goodbye. */
const LINGER_MS = 500;
const LONGEST_REASON = 300;

export class RelayConnection {
  private readonly socket: Socket;

  /** `relay` is the address of the page that the relay serves. */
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

  /** Nothing is kept for later: what matters is said again. */
  send(message: Message): void {
    if (this.connected) this.socket.emit('news', message);
  }

  close(): void {
    this.socket.off();
    setTimeout(() => this.socket.disconnect(), this.connected ? LINGER_MS : 0);
  }
}

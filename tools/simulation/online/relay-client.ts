// Plays whole matches through a real relay, in real time, between peers that press random keys.
import { setTimeout as sleep } from 'node:timers/promises';
import type { KeySource } from '../../../src/core/match/key-source';
import { createSettings, HUMAN } from '../../../src/core/match/settings';
import { Peer } from '../../../src/core/online/peer';
import type { Outgoing, Ticket } from '../../../src/core/online/protocol';
import { openRoomConfig } from '../../../src/core/online/room-config';
import { type Visitor, visitorOf } from '../../../src/core/online/visitor';
import { KEYS } from '../../../src/core/rules/board';
import { createStream, drawBelow } from '../../../src/core/rules/random';
import { RelayConnection } from '../../../src/net/relay-connection';
import { freshCode } from '../../../src/server/relay/room-store';

/** The longest gap between two keys. The mean gap is half of it, which gives about three keys a second. */
const LONGEST_GAP_TICKS = 40;

function randomKeys(seed: string): KeySource {
  const stream = createStream(seed);
  let dueTick = 0;
  return {
    keyFor(_side, tick) {
      if (tick < dueTick) return null;
      dueTick = tick + 1 + drawBelow(stream, LONGEST_GAP_TICKS);
      return KEYS[drawBelow(stream, KEYS.length)];
    },
  };
}

export interface Connection {
  relay: string;
  /** An artificial delay before each message is sent. */
  delayMs?: number;
  speed?: number;
}

/** A player with no display, who joins a room on a real relay and presses random keys. */
export class RelayClient {
  readonly peer: Peer;
  readonly visitor: Visitor;
  /** Resolves once the relay has accepted this client. */
  readonly welcomed: Promise<void>;
  /** Counts only the messages that carry keys. */
  readonly messages = { sent: 0, heard: 0 };
  connections = 0;
  /** The number of frames in which this player's board stood still, waiting for the other player's keys. */
  heldFrames = 0;
  private readonly ticket: Ticket;
  private relayConnection: RelayConnection;
  private welcome: () => void = () => undefined;

  /** The client is a guest if it is given an invitation `code`, and otherwise the host. */
  constructor(
    private readonly connection: Connection,
    seed: string,
    code?: string,
  ) {
    const secret = freshCode();
    this.ticket = code === undefined ? { role: 'host', secret } : { role: 'guest', secret, code };
    this.visitor = visitorOf(this.ticket);
    const { role } = this.ticket;
    const settings = createSettings(seed, [HUMAN, HUMAN], { rows: 9, wins: 1 });
    this.peer = new Peer(
      this.visitor,
      {
        send: (message) => this.send(message),
        createSource: () => randomKeys(`${seed} ${role}`),
        freshSeed: () => seed,
        page: secret,
      },
      {
        config: role === 'host' ? openRoomConfig(settings, connection.speed ?? 1) : null,
        match: null,
        witness: null,
      },
    );
    this.welcomed = new Promise((resolve) => {
      this.welcome = resolve;
    });
    this.relayConnection = this.connect(connection.relay);
  }

  /** The result may come a few frames before this player's own boards reach the knock-out, so both are awaited. */
  get hasFinished(): boolean {
    return Boolean(this.peer.match?.flow?.state.verdict);
  }

  /** The hashes of the match's rounds as one string, or null until the match has been played to its end. */
  get hashes(): string | null {
    const { match } = this.peer;
    return match?.ending?.how === 'played' ? String(match.record().rounds.map(({ hash }) => hash)) : null;
  }

  frame(elapsedMs: number): void {
    const { match } = this.peer;
    if (match === null) this.peer.setReady(true);
    match?.flow?.advance(elapsedMs);
    if (match?.flow?.lockstep.heldTicks) this.heldFrames++;
    this.peer.advance(elapsedMs);
  }

  /** Reconnects to another relay, as a load balancer would make a player do when their relay has died. */
  moveTo(relay: string): void {
    this.relayConnection.close();
    this.relayConnection = this.connect(relay);
  }

  close(): void {
    this.relayConnection.close();
  }

  private send(message: Outgoing): void {
    const { delayMs } = this.connection;
    this.messages.sent += Number(message.kind === 'keys');
    if (delayMs) setTimeout(() => this.relayConnection.send(message), delayMs);
    else this.relayConnection.send(message);
  }

  private connect(relay: string): RelayConnection {
    return new RelayConnection(relay, this.ticket, {
      changed: (connected) => {
        this.peer.setConnected(connected);
        this.connections += Number(connected);
        this.welcome();
      },
      reported: (report) => this.peer.receiveReport(report),
      heard: (from, message) => {
        this.messages.heard += Number((message as Outgoing).kind === 'keys');
        this.peer.receive(from, message);
      },
      refused(reason) {
        throw new Error(reason);
      },
    });
  }
}

export async function openRoom(
  seed: string,
  hostConnection: Connection,
  guestConnection = hostConnection,
): Promise<RelayClient[]> {
  const host = new RelayClient(hostConnection, seed);
  const guest = new RelayClient(guestConnection, seed, host.visitor.invitation ?? '');
  await Promise.all([host.welcomed, guest.welcomed]);
  return [host, guest];
}

const FRAME_MS = 16;

/** Advances every player in real time, a frame at a time, until `done` returns true. */
export async function playUntil(players: readonly RelayClient[], done: () => boolean): Promise<void> {
  for (let last = performance.now(); !done(); ) {
    await sleep(Math.max(1, last + FRAME_MS - performance.now()));
    const now = performance.now();
    for (const player of players) player.frame(now - last);
    last = now;
  }
}

// A visitor's tab on the simulated network. It can be cut off, hidden, put to sleep or reloaded, as a real one can.
import type { KeySourceFactory } from '../../../src/core/match/key-source';
import { Peer } from '../../../src/core/online/peer';
import type { Saved, Sender } from '../../../src/core/online/protocol';
import type { FaultyNetwork, Line } from './network';

/** A hidden tab's timers all but stop. It is still woken by each message, and by the relay's pings. */
const HIDDEN_WAKE_MS = 2000;

/** Runs one `Peer` as the page would. */
export class SimulatedBrowser {
  peer: Peer;
  /** While this is true, the tab has no connection. */
  cut = false;
  /** While the tab is hidden, its match gets no frames, but its peer still sends and receives. */
  hidden = false;
  /** While the machine sleeps, nothing runs at all. */
  asleep = false;
  /** The tab is closed, or has lost its seat to another. */
  closed = false;
  /** The speed of this browser's clock, as a multiple of the network's. */
  rate = 1;
  /** The time on this browser's clock since its peer last ran. */
  unseenMs = 0;
  private line: Line | null = null;
  private woken = false;

  constructor(
    private readonly network: FaultyNetwork,
    readonly sender: Sender,
    private readonly createSource: KeySourceFactory,
    saved?: Saved,
  ) {
    this.peer = this.open(saved);
  }

  receive(from: Sender, message: unknown): void {
    this.woken = true;
    this.peer.receive(from, message);
  }

  frame(elapsedMs: number): void {
    this.followConnection();
    this.unseenMs += elapsedMs * this.rate;
    if (this.closed || this.asleep) return;
    const { peer, hidden } = this;
    if (!hidden) peer.match?.flow?.advance(elapsedMs * this.rate);
    if (hidden && !peer.visible && !this.woken && Math.abs(this.unseenMs) < HIDDEN_WAKE_MS) return;
    peer.visible = !hidden;
    peer.advance(this.unseenMs);
    this.unseenMs = 0;
    this.woken = false;
  }

  /** By default the page had time to store all that it knew. Give `saved` to start from something older. */
  reload(saved: Saved = this.peer.save()): void {
    const { name } = this.peer;
    this.disconnect();
    this.peer = this.open(structuredClone(saved));
    this.peer.name = name;
  }

  disconnect(): void {
    this.line?.relay.lines.delete(this.line);
    this.line = null;
    this.peer.setConnected(false);
  }

  private followConnection(): void {
    const { line, sender } = this;
    const { relay } = this.network;
    const isUnplugged = this.cut || this.asleep || this.closed;
    if (line !== null && (isUnplugged || !line.relay.lines.has(line))) this.disconnect();
    if (this.line !== null || isUnplugged || relay === null) return;
    this.line = {
      sender,
      relay,
      receive: (from, message) => this.receive(from, message),
      receiveReport: (report) => {
        this.woken = true;
        this.peer.receiveReport(report);
      },
      replaced: () => {
        this.closed = true;
      },
    };
    this.network.connect(this.line);
    this.peer.setConnected(true);
    this.woken = true;
  }

  private open(saved?: Saved): Peer {
    const { network, createSource, sender } = this;
    return new Peer(
      sender,
      {
        createSource,
        send: (message) => this.line && network.send(this.line, message),
        freshSeed: () => `seed at ${network.nowMs}`,
        page: network.freshCode(),
      },
      saved,
    );
  }
}

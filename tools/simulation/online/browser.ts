// A visitor's browser on the simulated network. It can be cut off, hidden or reloaded, as a real one can.
import type { KeySourceFactory } from '../../../src/core/match/key-source';
import { CODE_LENGTH, type Role } from '../../../src/core/online/join-request';
import { Peer } from '../../../src/core/online/peer';
import type { Saved, Sender } from '../../../src/core/online/protocol';
import type { FaultyNetwork, Station } from './network';

/** Runs one `Peer` as the page would, and rebuilds it from its saved state on a reload. */
export class SimulatedBrowser implements Station {
  readonly sender: Sender;
  peer: Peer;
  cut = false;
  /** While the tab is hidden, its match gets no frames, but its peer still sends and receives. */
  hidden = false;
  /** The speed of this browser's clock, as a multiple of the network's. */
  rate = 1;

  constructor(
    private readonly network: FaultyNetwork,
    role: Role,
    private readonly createSource: KeySourceFactory,
    saved?: Saved,
  ) {
    this.sender = { role, id: String(network.stations.push(this)).padStart(CODE_LENGTH, '0') };
    this.peer = this.open(saved);
  }

  receive(from: Sender, message: unknown): void {
    this.peer.receive(from, message);
  }

  frame(elapsedMs: number): void {
    if (!this.hidden) this.peer.match?.flow.advance(elapsedMs * this.rate);
    this.peer.advance(elapsedMs * this.rate);
  }

  reload(): void {
    this.peer = this.open(JSON.parse(JSON.stringify(this.peer.save())));
  }

  private open(saved?: Saved): Peer {
    const { network, createSource, sender } = this;
    const peer = new Peer(
      sender.role,
      {
        createSource,
        send: (message) => network.send(this, message),
        freshSeed: () => `seed at ${network.nowMs}`,
        firstSerial: Math.round(network.nowMs),
      },
      saved,
    );
    peer.connected(sender.id);
    return peer;
  }
}

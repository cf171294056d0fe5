// A seeded model of one room's whole life. At any step, and under lag, anyone may leave, resign, reload from old storage,
// duplicate their tab, sleep or have their clock moved, and the relay may die. room-checks.ts says what must hold.
import { messageOf } from '../../../src/core/common/input-error';
import type { Ending } from '../../../src/core/match/ending';
import type { KeySourceFactory } from '../../../src/core/match/key-source';
import { createSettings, HUMAN } from '../../../src/core/match/settings';
import type { Role } from '../../../src/core/online/join-request';
import type { Saved, Sender } from '../../../src/core/online/protocol';
import { openRoomConfig } from '../../../src/core/online/room-config';
import { phaseOf } from '../../../src/core/online/room-phase';
import { verifyReplay } from '../../../src/core/replay/verify';
import { KEYS } from '../../../src/core/rules/board';
import { createStream, drawBelow, type Stream } from '../../../src/core/rules/random';
import { drawUniform } from '../random';
import { SimulatedBrowser } from './browser';
import { FaultyNetwork } from './network';
import { RoomChecks } from './room-checks';

const STEP_MS = 100;
const TROUBLED_MS = 200_000;
/** After the troubles, this is long enough for every pause and wait to run out. */
const CALM_MS = 110_000;
const STORE_EVERY_MS = 5000;
/** Chromium may write local storage this late, so a browser that is killed can lose that much. */
const OLDEST_STORAGE_MS = 60_000;
/** Half of the mishaps come right after another, where they can cross on the network. */
const CLOSE_BEHIND_MS = 1000;

export interface RoomLife {
  fault: string | null;
  mishaps: number;
  endings: Ending['how'][];
}

type Mishap = (room: ModelRoom, browser: SimulatedBrowser) => void;

const whileSet =
  (flag: 'cut' | 'hidden' | 'asleep'): Mishap =>
  (room, browser) => {
    browser[flag] = true;
    room.later(() => Object.assign(browser, { [flag]: false }));
  };

const MISHAPS: Record<string, Mishap> = {
  cut: whileSet('cut'),
  hide: whileSet('hidden'),
  sleep: whileSet('asleep'),
  pause(room, { peer }) {
    peer.match?.setPausing(true);
    room.later(() => peer.match?.setPausing(false));
  },
  resign: (room, browser) => room.resign(browser),
  leave(room, browser) {
    if (room.draw(3) > 0) return;
    if (!browser.peer.match?.mayCallOff) room.resign(browser);
    room.checks.deeds.add(`left ${browser.peer.seat}`);
    browser.peer.leave();
    browser.asleep = false;
    room.later(() => Object.assign(browser, { closed: true }), 500);
  },
  reload: (_room, browser) => browser.reload(),
  kill: (room, browser) => browser.reload(room.oldStorageOf(browser)),
  closeTab(room, browser) {
    const saved = browser.peer.save();
    browser.closed = true;
    if (room.draw(4) > 0) room.later(() => room.open(browser.sender, saved));
  },
  duplicate: (room, browser) => room.open(browser.sender, room.oldStorageOf(browser)),
  moveClock(room, browser) {
    browser.unseenMs += (room.draw(2) === 0 ? -1 : 1) * 365 * 86_400_000;
  },
  visit: (room) => room.visit(room.draw(2) === 0 ? 'guest' : 'watcher'),
  killRelay(room) {
    const { network } = room;
    if (!room.relayMayFail) return;
    network.relay?.lines.clear();
    network.relay = null;
    room.later(() => {
      network.relay ??= network.startRelay();
    });
  },
  /** New connections go to a second relay for a while, and then all go back to the first, which has not forgotten. */
  splitRoom(room, browser) {
    const { network } = room;
    const [first, second] = [network.relay, network.startRelay()];
    if (!room.relayMayFail || first === null) return;
    network.relay = second;
    browser.disconnect();
    room.later(() => {
      if (network.relay === second) network.relay = first;
      for (const relay of [first, second]) if (relay !== network.relay) relay.lines.clear();
    });
  },
};

class ModelRoom {
  readonly checks = new RoomChecks();
  readonly network: FaultyNetwork;
  readonly browsers: SimulatedBrowser[] = [];
  /**
   * A room loses either its relay's memory or its players' latest storage, but not both. A result that every page and
   * the relay have forgotten could not be kept by any protocol.
   */
  readonly relayMayFail: boolean;
  mishaps = 0;
  private readonly stream: Stream;
  private readonly stored = new Map<string, Saved[]>();
  private due: { atMs: number; run(): void }[] = [];

  constructor(seed: string) {
    const stream = createStream(seed);
    this.stream = stream;
    const [delayMs, jitterMs, lost, repeated] = [800, 300, 0.2, 0.2].map(
      (most) => most * drawUniform(stream),
    );
    this.network = new FaultyNetwork({ delayMs, jitterMs, lost, repeated }, stream);
    this.relayMayFail = this.draw(2) === 0;
    const config = openRoomConfig(
      createSettings(seed, [HUMAN, HUMAN], { rows: 9, wins: 1 + this.draw(2) }),
      1 + this.draw(3),
    );
    this.visit('host', { config, match: null, witness: null });
    this.visit('guest');
    this.visit('watcher');
  }

  draw(below: number): number {
    return drawBelow(this.stream, below);
  }

  /** By default the delay is short, or close to the minute for which a match is held, or well past it. */
  later(
    run: () => void,
    delayMs = [this.draw(8000), 55_000 + this.draw(12_000), this.draw(100_000)][this.draw(3)],
  ): void {
    this.due.push({ atMs: this.network.nowMs + delayMs, run });
  }

  visit(role: Role, saved?: Saved): void {
    this.open({ role, id: this.network.freshCode() }, saved);
  }

  open(sender: Sender, saved?: Saved): void {
    // A new tab tells the browser's other tabs that it has the seat. Where there is only ever one relay, the model
    // leaves that out, so that the two tabs fight over the seat as two copies of a profile would.
    for (const other of this.browsers)
      if (this.relayMayFail && other.sender.id === sender.id) other.closed = true;
    const createSource: KeySourceFactory = () => ({
      keyFor: () => KEYS[this.draw(20 * KEYS.length)] ?? null,
    });
    const browser = new SimulatedBrowser(this.network, sender, createSource, structuredClone(saved));
    browser.rate = 0.98 + 0.04 * drawUniform(this.stream);
    this.browsers.push(browser);
  }

  resign({ peer }: SimulatedBrowser): void {
    this.checks.deeds.add(`${peer.match?.id} ${peer.seat}`);
    peer.match?.resign();
  }

  oldStorageOf({ sender, peer }: SimulatedBrowser): Saved {
    const history = this.relayMayFail ? [] : (this.stored.get(sender.id) ?? []);
    return history.length === 0 ? peer.save() : history[this.draw(history.length)];
  }

  live(): void {
    const meanGapMs = 5000 + this.draw(30_000);
    for (let nextMs = this.draw(meanGapMs); this.network.nowMs < TROUBLED_MS; this.step(true)) {
      if (this.network.nowMs < nextMs) continue;
      this.befall();
      nextMs += this.draw(this.draw(2) === 0 ? CLOSE_BEHIND_MS : 4 * meanGapMs);
    }
    while (this.due.length > 0) this.step(false);
    for (let ms = 0; ms < CALM_MS; ms += STEP_MS) this.step(false);
    this.checkAtRest();
  }

  private befall(): void {
    const awake = this.browsers.filter(({ closed, asleep }) => !closed && !asleep);
    // A player is three times as likely to be picked as a watcher.
    const candidates = awake.flatMap((browser) => Array(browser.peer.seat === null ? 1 : 3).fill(browser));
    const mishaps = Object.values(MISHAPS);
    if (candidates.length > 0)
      mishaps[this.draw(mishaps.length)](this, candidates[this.draw(candidates.length)]);
    this.mishaps++;
  }

  private step(playsOn: boolean): void {
    const { network } = this;
    network.advance(STEP_MS);
    const now = this.due.filter(({ atMs }) => atMs <= network.nowMs);
    this.due = this.due.filter((each) => !now.includes(each));
    for (const { run } of now) run();
    for (const browser of this.browsers) {
      browser.frame(STEP_MS);
      const { peer, closed, hidden, asleep } = browser;
      if (closed || asleep) continue;
      if (!hidden && this.draw(30) === 0) peer.setReady(playsOn);
      if (network.nowMs % STORE_EVERY_MS === 0)
        this.stored.set(
          peer.id,
          [...(this.stored.get(peer.id) ?? []), peer.save()].slice(-OLDEST_STORAGE_MS / STORE_EVERY_MS),
        );
    }
    this.checks.check(this.browsers, STEP_MS);
  }

  /** Once all is calm, two players who are still there have one ending, and each replay plays back. */
  private checkAtRest(): void {
    const peers = this.browsers.flatMap(({ peer, closed }) => (closed ? [] : [peer]));
    const players = peers.filter(({ seat, match }) => seat !== null && match !== null);
    for (const { match } of players) if (match !== null) verifyReplay(match.record());
    const [first, second] = players.map(({ match }) => match);
    if (
      first?.id === second?.id &&
      first?.ending &&
      second &&
      !(first.agreement.result && second.agreement.result)
    )
      throw new Error('Two players who are in contact have not settled their match');
    const hasSeatFree = peers.some(
      ({ role, config, isClosed }) =>
        role === 'host' && !isClosed && !peers.some(({ id }) => id === config?.guest),
    );
    if (hasSeatFree && peers.some((peer) => phaseOf(peer) === 'full'))
      throw new Error('A visitor waits for a seat that nobody has');
  }
}

export function checkRoomLife(index: number): RoomLife {
  const room = new ModelRoom(`room ${index}`);
  let fault: string | null = null;
  try {
    room.live();
  } catch (error) {
    fault = `Room ${index}, at ${room.network.nowMs / 1000} s: ${messageOf(error)}`;
  }
  const { results } = room.checks;
  return {
    fault,
    mishaps: room.mishaps,
    endings: [...results.values()].map(({ how }) => how),
  };
}

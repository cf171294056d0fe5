// Simulates one seeded online match between two peers on a bad network, with a watcher who joins late. It checks that
// all three end with the result that the same keys give on one machine.

import { messageOf } from '../../../src/core/common/input-error';
import type { KeySourceFactory } from '../../../src/core/match/key-source';
import type { MatchRecord } from '../../../src/core/match/record';
import { createSettings, HUMAN, type MatchSettings } from '../../../src/core/match/settings';
import type { Role } from '../../../src/core/online/join-request';
import type { Saved } from '../../../src/core/online/protocol';
import { openRoomConfig } from '../../../src/core/online/room-config';
import { verifyReplay } from '../../../src/core/replay/verify';
import { SEATS } from '../../../src/core/rules/events';
import { createStream, drawBelow, type Stream } from '../../../src/core/rules/random';
import { STARTING_ROWS } from '../../../src/core/rules/round';
import type { Ruleset } from '../../../src/core/rules/ruleset';
import { SPECIALS } from '../../../src/core/rules/specials';
import { ticksToMs } from '../../../src/core/rules/timing';
import { type KeyScript, unevenKeyScript } from '../checked-match';
import { drawUniform } from '../random';
import { SimulatedBrowser } from './browser';
import { FaultyNetwork, type NetworkConditions } from './network';
import { PlayerLog, playOnOneMachine } from './player-log';

const FRAME_MS = ticksToMs(1);
const LONGEST_MATCH_MS = 60 * 60_000;
const MISHAP_EVERY_MS = 12_000;
const LONGEST_MISHAP_MS = 8000;

export interface MatchCheck {
  fault: string | null;
  mishaps: number;
  /** Rounds in which each player saw their own board overflow before they heard that the other's had. */
  closeFinishes: number;
}

/** Presses hardly any keys. Two such players lose to the drip at about the same time, which makes a close finish. */
const sleepyKeyScript: KeyScript = (side, stream) =>
  drawBelow(stream, 40) === 0 ? unevenKeyScript(side, stream) : null;

const drawConditions = (stream: Stream): NetworkConditions => ({
  delayMs: 700 * drawUniform(stream) ** 2,
  jitterMs: 300 * drawUniform(stream),
  lost: 0.25 * drawUniform(stream),
  repeated: 0.2 * drawUniform(stream),
});

function drawSettings(ruleset: Ruleset, seed: string, stream: Stream): MatchSettings {
  const specials = drawBelow(stream, 2) === 0 ? SPECIALS : [];
  return createSettings(seed, [HUMAN, HUMAN], {
    ruleset,
    rows: STARTING_ROWS[drawBelow(stream, STARTING_ROWS.length)],
    wins: 1 + drawBelow(stream, 2),
    specials: [specials, specials],
  });
}

/** Each function starts a mishap in a browser, and returns the function that ends it. */
const MISHAPS: ((browser: SimulatedBrowser) => () => void)[] = [
  (browser) => {
    browser.cut = true;
    return () => Object.assign(browser, { cut: false });
  },
  (browser) => {
    browser.hidden = true;
    return () => Object.assign(browser, { hidden: false });
  },
  (browser) => {
    browser.peer.match?.setPausing(true);
    return () => browser.peer.match?.setPausing(false);
  },
  (browser) => {
    browser.reload();
    return () => undefined;
  },
];

const hashesOf = (record?: MatchRecord): string => String(record?.rounds.map(({ hash }) => hash));

function play(ruleset: Ruleset, seed: string, sleepy: boolean, check: MatchCheck): void {
  const stream = createStream(seed);
  const settings = drawSettings(ruleset, seed, stream);
  const network = new FaultyNetwork(drawConditions(stream), stream);
  const playerLogs = SEATS.map(
    (seat) => new PlayerLog(seat, sleepy ? sleepyKeyScript : unevenKeyScript, stream),
  );
  const createSource: KeySourceFactory = (_player, { seat, round }) =>
    playerLogs[seat].source(round, () => browsers[seat].peer.match?.flow?.match.roundNumber ?? 0);
  const visit = (role: Role, saved?: Saved): SimulatedBrowser =>
    new SimulatedBrowser(network, { role, id: network.freshCode() }, createSource, saved);
  const browsers = [
    visit('host', { config: openRoomConfig(settings, 1), match: null, witness: null }),
    visit('guest'),
  ];
  for (const browser of browsers) browser.rate = 0.98 + 0.04 * drawUniform(stream);
  const watcherAtMs = 10_000 + 50_000 * drawUniform(stream);
  let mishap: { endMs: number; end(): void } | null = null;

  while (browsers.length < 3 || browsers.some(({ peer }) => peer.match?.flow?.state.phase !== 'match-over')) {
    if (network.nowMs > LONGEST_MATCH_MS) throw new Error('The match does not end');
    if (browsers.length < 3 && network.nowMs > watcherAtMs) browsers.push(visit('watcher'));
    if (mishap === null && drawUniform(stream) < FRAME_MS / MISHAP_EVERY_MS) {
      const end = MISHAPS[drawBelow(stream, MISHAPS.length)](browsers[drawBelow(stream, browsers.length)]);
      mishap = { endMs: network.nowMs + LONGEST_MISHAP_MS * drawUniform(stream), end };
      check.mishaps++;
    } else if (mishap !== null && network.nowMs > mishap.endMs) {
      mishap.end();
      mishap = null;
    }
    network.advance(FRAME_MS);
    for (const browser of browsers) {
      browser.frame(FRAME_MS);
      const { match, seat } = browser.peer;
      if (match === null) browser.peer.setReady(true);
      else if (seat !== null && match.flow !== null) playerLogs[seat].watch(match.flow);
    }
  }

  const truth = playOnOneMachine(settings, playerLogs);
  for (const { peer } of browsers) {
    const record = peer.match?.record();
    if (record === undefined || peer.match?.ending?.how !== 'played' || hashesOf(record) !== hashesOf(truth))
      throw new Error(`The ${peer.role} ends with other hashes than one machine gives`);
    verifyReplay(record);
  }
  check.closeFinishes = truth.rounds.filter((_, index) =>
    playerLogs.every(({ rounds }) => rounds[index].overflowed),
  ).length;
}

export function checkOnlineMatch(ruleset: Ruleset, index: number): MatchCheck {
  const check: MatchCheck = { fault: null, mishaps: 0, closeFinishes: 0 };
  try {
    play(ruleset, `online ${index}`, index % 3 === 0, check);
  } catch (error) {
    check.fault = `Match ${index}: ${messageOf(error)}`;
  }
  return check;
}

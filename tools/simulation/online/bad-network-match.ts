// One seeded match between two peers on a bad network, with a watcher who comes late.
import { messageOf } from '../../../src/core/common/input-error';
import type { Seating } from '../../../src/core/match/key-source';
import type { MatchRecord } from '../../../src/core/match/record';
import { createSettings, HUMAN, type MatchSettings } from '../../../src/core/match/settings';
import { openTable } from '../../../src/core/online/table';
import { verifyReplay } from '../../../src/core/replay/verify';
import { SEATS } from '../../../src/core/rules/events';
import { createStream, drawBelow, type Stream } from '../../../src/core/rules/random';
import { STARTING_ROWS } from '../../../src/core/rules/round';
import { SPECIALS } from '../../../src/core/rules/specials';
import { ticksToMs } from '../../../src/core/rules/timing';
import { type Hands, unevenHands } from '../checked-match';
import { drawShare } from '../random';
import { Machine } from './browser';
import { FaultyNetwork, type Weather } from './network';
import { playTruly, Witness } from './player-log';

const FRAME_MS = ticksToMs(1);
const LONGEST_MATCH_MS = 60 * 60_000;
const MISHAP_EVERY_MS = 12_000;
const LONGEST_MISHAP_MS = 8000;

export interface Trial {
  fault: string | null;
  mishaps: number;
  /** Rounds in which each player saw their own board overflow before they heard that the other's had. */
  closeFinishes: number;
}

/** Two such players lose to the drip at about the same time. */
const sleepyHands: Hands = (side, stream) => (drawBelow(stream, 40) === 0 ? unevenHands(side, stream) : null);

const drawWeather = (stream: Stream): Weather => ({
  delayMs: 700 * drawShare(stream) ** 2,
  jitterMs: 300 * drawShare(stream),
  lost: 0.25 * drawShare(stream),
  repeated: 0.2 * drawShare(stream),
});

function drawSettings(seed: string, stream: Stream): MatchSettings {
  const specials = drawBelow(stream, 2) === 0 ? SPECIALS : [];
  return createSettings(seed, [HUMAN, HUMAN], {
    rows: STARTING_ROWS[drawBelow(stream, STARTING_ROWS.length)],
    wins: 1 + drawBelow(stream, 2),
    specials: [specials, specials],
  });
}

/** Each begins something, and returns what ends it. */
const MISHAPS: ((machine: Machine) => () => void)[] = [
  (machine) => {
    machine.cut = true;
    return () => Object.assign(machine, { cut: false });
  },
  (machine) => {
    machine.hidden = true;
    return () => Object.assign(machine, { hidden: false });
  },
  (machine) => {
    machine.peer.match?.setPausing(true);
    return () => machine.peer.match?.setPausing(false);
  },
  (machine) => {
    machine.reload();
    return () => undefined;
  },
];

const hashesOf = (record?: MatchRecord): string => String(record?.rounds.map(({ hash }) => hash));

function play(seed: string, sleepy: boolean, trial: Trial): void {
  const stream = createStream(seed);
  const settings = drawSettings(seed, stream);
  const network = new FaultyNetwork(drawWeather(stream), stream);
  const witnesses = SEATS.map((seat) => new Witness(seat, sleepy ? sleepyHands : unevenHands, stream));
  const seating: Seating = (_player, { seat, round }) =>
    witnesses[seat].source(round, () => machines[seat].peer.match?.flow.match.roundNumber ?? 0);
  const machines = [
    new Machine(network, 'host', seating, { table: openTable(settings, 1), match: null }),
    new Machine(network, 'guest', seating),
  ];
  for (const machine of machines) machine.rate = 0.98 + 0.04 * drawShare(stream);
  const watcherAtMs = 10_000 + 50_000 * drawShare(stream);
  let mishap: { endMs: number; end(): void } | null = null;

  while (machines.length < 3 || machines.some(({ peer }) => peer.match?.flow.state.phase !== 'match-over')) {
    if (network.nowMs > LONGEST_MATCH_MS) throw new Error('The match does not end');
    if (machines.length < 3 && network.nowMs > watcherAtMs)
      machines.push(new Machine(network, 'watcher', seating));
    if (mishap === null && drawShare(stream) < FRAME_MS / MISHAP_EVERY_MS) {
      const end = MISHAPS[drawBelow(stream, MISHAPS.length)](machines[drawBelow(stream, machines.length)]);
      mishap = { endMs: network.nowMs + LONGEST_MISHAP_MS * drawShare(stream), end };
      trial.mishaps++;
    } else if (mishap !== null && network.nowMs > mishap.endMs) {
      mishap.end();
      mishap = null;
    }
    network.advance(FRAME_MS);
    for (const machine of machines) {
      machine.frame(FRAME_MS);
      const { match, seat } = machine.peer;
      if (match === null) machine.peer.setReady(true);
      else if (seat !== null) witnesses[seat].watch(match.flow);
    }
  }

  const truth = playTruly(settings, witnesses);
  for (const { peer } of machines) {
    const record = peer.match?.flow.match.record();
    if (record === undefined || peer.match?.ending?.how !== 'played' || hashesOf(record) !== hashesOf(truth))
      throw new Error(`The ${peer.role} ends with other hashes than one machine gives`);
    verifyReplay(record);
  }
  trial.closeFinishes = truth.rounds.filter((_, index) =>
    witnesses.every(({ rounds }) => rounds[index].overflowed),
  ).length;
}

export function tryOnline(index: number): Trial {
  const trial: Trial = { fault: null, mishaps: 0, closeFinishes: 0 };
  try {
    play(`online ${index}`, index % 3 === 0, trial);
  } catch (error) {
    trial.fault = `Match ${index}: ${messageOf(error)}`;
  }
  return trial;
}

// A room on the benchmark's simulated network, with keys pressed by the test.

import { HumanSeat } from '../../../src/core/match/human-seat';
import { createSettings, HUMAN } from '../../../src/core/match/settings';
import { openRoomConfig } from '../../../src/core/online/room-config';
import { roomViewOf } from '../../../src/core/online/view';
import { createStream } from '../../../src/core/rules/random';
import { SimulatedBrowser } from '../../../tools/simulation/online/browser';
import { FaultyNetwork } from '../../../tools/simulation/online/network';

export const FRAME_MS = 1000 / 60;

export function openRoom({ delayMs = 50, jitterMs = 0, lost = 0, names = ['', ''], ...rules } = {}) {
  const network = new FaultyNetwork({ delayMs, jitterMs, lost, repeated: 0 }, createStream('room'));
  const hands = [];
  const createSource = (_player, { seat }) => {
    hands[seat] = new HumanSeat(seat);
    return hands[seat];
  };
  const config = openRoomConfig(createSettings('room', [HUMAN, HUMAN], { wins: 1, ...rules }), 1);
  const machines = [];
  const open = (sender, saved) => {
    machines.push(new SimulatedBrowser(network, sender, createSource, saved));
    return machines.at(-1);
  };
  const join = (role) =>
    open(
      { role, id: network.freshCode() },
      role === 'host' ? { config, match: null, witness: null } : undefined,
    );
  const [host, guest] = [join('host'), join('guest')];
  [host.peer.name, guest.peer.name] = names;
  const pass = (ms, done = () => false) => {
    for (let frames = Math.round(ms / FRAME_MS); frames > 0 && !done(); frames--) {
      network.advance(FRAME_MS);
      for (const machine of machines) machine.frame(FRAME_MS);
    }
  };
  /** What each player had stored before their first match. */
  const inLobby = [];
  /** Until both are a second into the next match. */
  const begin = () => {
    pass(3000);
    if (inLobby.length === 0) inLobby.push(host.peer.save(), guest.peer.save());
    for (const { peer } of [host, guest]) peer.setReady(true);
    pass(20_000, () =>
      [host, guest].every((each) => each.peer.inPlay && each.peer.match.flow && tickOf(each) >= 60),
    );
  };
  return { host, guest, hands, network, inLobby, open, join, pass, begin };
}

export const view = ({ peer }) => roomViewOf(peer);
export const shown = ({ peer }) => peer.match.flow.lockstep.round;
export const tickOf = (machine) => shown(machine).tick;
export const recordOf = ({ peer }) => peer.match.record();

export function playing(options) {
  const room = openRoom(options);
  room.begin();
  return room;
}

/** The next message of a kind that a machine sends, as the other hears it. */
export function overhear({ pass }, from, to, kind) {
  const { receive } = to;
  let heard = null;
  to.receive = (sender, message) => {
    if (sender === from.sender && message.kind === kind) heard = message;
    receive.call(to, sender, message);
  };
  pass(3000, () => heard);
  to.receive = receive;
  return heard;
}

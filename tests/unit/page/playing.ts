// Plays a match that the page has opened, through its controls.

import { longestChain } from '../../../src/core/ai/chains';
import { loaded } from './browser-stand-ins';

export const CODES = { L: 'ArrowLeft', R: 'ArrowRight', U: 'ArrowUp', D: 'ArrowDown', T: 'Space' };

export function tap({ session }, code) {
  for (const type of ['down', 'up']) loaded.page.routeControl(session, { code, type, pad: null });
}

/** A quick, chain-minded player. */
export function skilful(match) {
  const { board, clearing } = match.session.round.sides[0];
  if (clearing !== null || match.session.match.live.hasKeys || !match.session.flow.takesKeys) return;
  for (const key of longestChain(board, 4).keys || 'TD') tap(match, CODES[key]);
}

export function playUntil(match, done, hands = () => undefined) {
  while (!done(match.session.flow.state, match.session.round)) {
    hands(match);
    match.session.advance(1000 / 60);
  }
  return match;
}
export const inPhase =
  (wanted) =>
  ({ phase }) =>
    phase === wanted;
export const atTick =
  (wanted) =>
  (_state, { tick }) =>
    tick >= wanted;
export const finished = (match, hands) => playUntil(match, inPhase('match-over'), hands);

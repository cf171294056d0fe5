import type { Key } from '../rules/board';
import { SEATS, type Seat } from '../rules/events';
import { copyRound, type Round } from '../rules/round';
import { afterChain } from '../rules/side';
import { Playback } from './playback';

const KEY_TICKS = 36;

/** Other keys from a moment of a replay, played slowly to their chain's end, on a copy in which nothing else moves. */
export function demonstrate(from: Round, seat: Seat, keys: string): Playback {
  const round = copyRound(from);
  round.sides[seat] = afterChain(round.sides[seat], round.tick);
  for (const side of round.sides) side.incoming = [];
  round.nextDrip = -1;
  const timed = Array.from(keys, (key, index) => ({
    tick: from.tick + KEY_TICKS * (index + 1),
    key: key as Key,
  }));
  const script = SEATS.map((each) => (each === seat ? timed : []));
  const rehearsal = new Playback(copyRound(round), script, Number.POSITIVE_INFINITY);
  rehearsal.seek(from.tick + KEY_TICKS * keys.length + 1);
  while (rehearsal.round.sides[seat].clearing !== null && !rehearsal.ended) rehearsal.step();
  return new Playback(round, script, rehearsal.round.tick);
}

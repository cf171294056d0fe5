import type { Flow, FlowListener } from '../../../core/match/flow';
import { dangerOf } from '../../../core/rules/danger';
import { isSwamped } from '../../../core/rules/landings';
import { activeSeats } from '../../../core/rules/round';
import { Music } from './music';
import { playJingle } from './sounds';

/** Plays a match's music and jingles. Danger and winning are judged from the human players' side, if there are any. */
export function soundtrack({ match, humans }: Flow): FlowListener {
  const music = new Music();
  const ours = humans.length > 0 ? humans : activeSeats(match.settings.goal);
  return {
    counted: (count) => playJingle(count > 0 ? 'count' : 'go'),
    played: (_events, elapsedMs) =>
      music.advance(elapsedMs, Math.max(...ours.map((seat) => dangerOf(match.live.round.sides[seat])))),
    roundEnded({ winner }) {
      if (match.live.round.sides.some((side) => side.seat !== winner && isSwamped(side))) playJingle('burst');
      playJingle(winner !== null && ours.includes(winner) ? 'win' : 'lose');
    },
  };
}

import type { Scenery } from '../../../core/campaign/campaign';
import type { Flow, FlowListener } from '../../../core/match/flow';
import { dangerOf } from '../../../core/rules/danger';
import { isSwamped } from '../../../core/rules/landings';
import { activeSeats } from '../../../core/rules/round';
import { Sequencer } from './sequencer';
import { playJingle } from './sounds';
import { playTone } from './speakers';
import { THEMES } from './themes';

/** Plays a match's music and jingles. Danger and winning are judged from the human players' side, if there are any. */
export function soundtrack({ match, humans }: Flow, place: Scenery): FlowListener {
  const music = new Sequencer(THEMES[place], (tone) => playTone('music', tone));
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

import type { JSX } from 'preact';
import { HUMAN } from '../../../core/match/settings';
import type { Presence } from '../../../core/online/view';
import { SEATS } from '../../../core/rules/events';
import { Face, type Mood } from '../../ui/face';
import type { Room } from './room';

const LOOKS: Record<Presence, [string, Mood]> = {
  empty: ['Not here yet', 'calm'],
  left: ['Has left', 'calm'],
  away: ['Away', 'worried'],
  here: ['Not ready', 'calm'],
  ready: ['Ready', 'happy'],
};

/** Who is in the two seats, and whether they are ready. */
export function SeatList({ room }: { room: Room }): JSX.Element {
  const { names, presences } = room.view.value;
  return (
    <ul class="seat-list" aria-live="polite">
      {SEATS.map((seat) => {
        const [text, mood] = LOOKS[presences[seat]];
        return (
          <li key={seat} class={presences[seat]}>
            <Face player={HUMAN} second={seat === 1} mood={mood} />
            <bdi translate={false}>{presences[seat] === 'empty' ? 'A friend' : names[seat]}</bdi>
            <span class="caption">{seat === room.peer.seat ? `You · ${text}` : text}</span>
          </li>
        );
      })}
    </ul>
  );
}

import { useComputed } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Player } from '../../core/match/settings';
import { COUNTER_MAX, FIVE_FACTOR } from '../../core/rules/attack';
import type { Seat } from '../../core/rules/events';
import { COLOUR_NAMES } from '../../core/rules/marble';
import { Face, isSecondPerson, type Mood } from '../components/face';
import { Icon } from '../components/icon';
import { MarbleIcon } from '../components/marble';
import type { Presentation } from './presentation';
import type { Readout } from './readout';

interface Props {
  show: Presentation;
  seat: Seat;
  name: string;
  /** By seat. */
  players: readonly Player[];
  children?: ComponentChildren;
}

function moodOf({ result, seats }: Readout, seat: Seat): Mood {
  if (result !== null) return result.winner === seat ? 'happy' : 'beaten';
  if (seats[seat].endangered) return 'worried';
  return seats[1 - seat].endangered ? 'happy' : 'calm';
}

export function SeatPanel({ show, seat, name, players, children }: Props): JSX.Element {
  const [player, second] = [players[seat], isSecondPerson(players, seat)];
  const { counter, incoming, keys, endangered } = useComputed(() => show.readout.value.seats[seat]).value;
  const mood = useComputed(() => moodOf(show.readout.value, seat)).value;
  // The panel renders at every key, and the face is most of it.
  const face = useMemo(() => <Face {...{ player, mood, second }} />, [player, mood, second]);
  return (
    <section class={`seat seat-${seat}`} aria-label={`Seat ${seat + 1}`}>
      <div class={`panel seat-card ${endangered ? 'endangered' : ''}`}>
        <div class="who">
          {face}
          <h2>{name}</h2>
        </div>
        <div class="counter" style={{ '--share': counter.value / COUNTER_MAX }}>
          <span class="caption">Counter</span>
          <span class="reading">
            <MarbleIcon marble={counter.colour} />
            <span class="visually-hidden">{COLOUR_NAMES[counter.colour]}</span>×{counter.value}
          </span>
          <span class="meter" />
          <span class="caption worth">A five sends {FIVE_FACTOR * counter.value}</span>
        </div>
        <div class={`incoming ${incoming > 0 ? 'some' : ''}`}>
          <span class="caption">Incoming</span>
          <span class="reading">{incoming}</span>
        </div>
        <div class="pressed" aria-hidden="true">
          {keys.map(({ tick, key }) => (
            <span key={tick} class="key-cap" data-key={key}>
              <Icon name={key} />
            </span>
          ))}
        </div>
      </div>
      {children}
    </section>
  );
}

import { useComputed } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { capitalised } from '../../../core/common/words';
import type { Player } from '../../../core/match/settings';
import { COUNTER_MAX, runAttack } from '../../../core/rules/attack';
import type { Key } from '../../../core/rules/board';
import type { Seat } from '../../../core/rules/events';
import { COLOUR_NAMES } from '../../../core/rules/marble';
import { Face, isSecondPerson, type Mood } from '../face';
import { Icon } from '../icon';
import { MarbleIcon } from '../marble';
import type { Readout } from './readout';
import { SeatFormula } from './seat-formula';
import type { Session } from './session';

interface Props {
  session: Session;
  seat: Seat;
  name: string;
  /** Both players, in seat order. */
  players: readonly Player[];
  children?: ComponentChildren;
}

type PartProps = Pick<Props, 'session' | 'seat'>;

function moodOf({ result, seats }: Readout, seat: Seat): Mood {
  if (result !== null) return result.winner === seat ? 'happy' : 'beaten';
  if (seats[seat].endangered) return 'worried';
  return seats[1 - seat].endangered ? 'happy' : 'calm';
}

// Each part below subscribes only to the values that it shows, so that a key press renders only the row of keys.

function Portrait({ session, seat, players }: PartProps & Pick<Props, 'players'>): JSX.Element {
  const mood = useComputed(() => moodOf(session.readout.value, seat)).value;
  return <Face player={players[seat]} second={isSecondPerson(players, seat)} mood={mood} />;
}

function CounterReading({ session, seat }: PartProps): JSX.Element {
  const colour = useComputed(() => session.readout.value.seats[seat].counter.colour).value;
  const value = useComputed(() => session.readout.value.seats[seat].counter.value).value;
  return (
    <div class="counter" style={{ '--share': value / COUNTER_MAX }}>
      <span class="caption">Counter</span>
      <span class="reading">
        <MarbleIcon marble={colour} />×{value}
      </span>
      <span class="meter" />
      <span class="caption worth">
        {value < COUNTER_MAX ? `${capitalised(COLOUR_NAMES[colour])} raises it` : 'At its highest'}
      </span>
      <span class="caption worth">A five sends {runAttack(session.round.sides[seat].ruleset, 5, value)}</span>
    </div>
  );
}

function IncomingReading({ session, seat }: PartProps): JSX.Element {
  const incoming = useComputed(() => session.readout.value.seats[seat].incoming).value;
  return (
    <div class={`incoming ${incoming > 0 ? 'some' : ''}`}>
      <span class="caption">Incoming</span>
      <span class="reading">{incoming}</span>
    </div>
  );
}

/** The caps are keyed by position, because creating an element for each key would cost more than updating them all. */
function PressedKeys({ session, seat }: PartProps): JSX.Element {
  const keys = useComputed(() => session.readout.value.seats[seat].keys).value;
  return (
    <div class="pressed" aria-hidden="true">
      {Array.from(keys, (key, place) => (
        <span key={place} class="key-cap" data-key={key}>
          <Icon name={key as Key} />
        </span>
      ))}
    </div>
  );
}

export function SeatPanel({ session, seat, name, players, children }: Props): JSX.Element {
  const endangered = useComputed(() => session.readout.value.seats[seat].endangered).value;
  return (
    <section class={`seat seat-${seat}`} aria-label={`Seat ${seat + 1}`}>
      <div class={`panel seat-card ${endangered ? 'endangered' : ''}`}>
        <div class="who">
          <Portrait session={session} seat={seat} players={players} />
          <h2>{name}</h2>
        </div>
        <SeatFormula player={players[seat]} />
        <CounterReading session={session} seat={seat} />
        <IncomingReading session={session} seat={seat} />
        <PressedKeys session={session} seat={seat} />
      </div>
      {children}
    </section>
  );
}

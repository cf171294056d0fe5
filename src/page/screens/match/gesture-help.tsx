import { useSignal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import type { Seat } from '../../../core/rules/events';
import { progress } from '../../platform/storage/progress';
import type { MatchSession } from './match-session';
import './gesture-help.css';

/** Each gesture is shown until the player has pressed one of its keys. */
const GESTURES = [
  { name: 'drag', keys: /[UD]/, text: 'Drag a column up or down, to get three of a colour on the line' },
  {
    name: 'swipe',
    keys: /T/,
    text: 'Swipe right along the line to rotate it. Don’t let your board overflow!',
  },
];

/** Shows the gestures over the player's board, in their first match on a touch screen. Touches pass through it. */
export function GestureHelp({ session, seat }: { session: MatchSession; seat: Seat }): JSX.Element | null {
  const left = useSignal(GESTURES);
  useSignalEffect(() => {
    const pressed = session.readout.value.seats[seat].keys;
    const untried = left.peek().filter(({ keys }) => !keys.test(pressed));
    if (untried.length < left.peek().length) left.value = untried;
    // A player who finishes a round without a swipe has had the time to read about it.
    const isDone = untried.length === 0 || (session.readout.value.result !== null && untried.length === 1);
    if (isDone) progress.update(() => ({ gesturesSeen: true }));
  });
  const [gesture] = left.value;
  if (gesture === undefined || session.state.value.phase.endsWith('-over')) return null;
  return (
    <div class={`gesture-help ${gesture.name}`} style={{ gridArea: `slot${seat}` }}>
      <span class="finger" />
      <p class="panel" role="status">
        {gesture.text}
      </p>
    </div>
  );
}

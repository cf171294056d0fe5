import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { noteAt } from '../../../core/match/notes';
import { seatNumber } from '../../../core/match/record';
import type { Seat } from '../../../core/rules/events';
import { BotNote } from '../../ui/bot-note';
import { KeyCaps } from '../../ui/marble';
import type { ReplaySession } from './replay-session';

/** Shows a recorded seat's current note, if it made any in this round, and its next keys if those are switched on. */
export function RecordedThinking({
  session,
  seat,
}: {
  session: ReplaySession;
  seat: Seat;
}): JSX.Element | null {
  const note = useComputed(() => {
    const { notes = [] } = session.record.rounds[session.roundIndex.value];
    const spoke = notes.some((each) => each.seat === seatNumber(seat));
    return spoke ? noteAt(notes, seatNumber(seat), session.tick.value) : null;
  }).value;
  const showsKeys = session.showsKeys.value && session.readout.value.result === null;
  if (note === null && !showsKeys) return null;
  return (
    <div class={`panel thinking ${note === null ? '' : 'noted'}`}>
      {note !== null && (
        <>
          <span class="caption">Its note</span>
          <BotNote text={note} />
        </>
      )}
      {showsKeys && (
        <>
          <span class="caption">Recorded keys to come</span>
          <KeyCaps keys={session.keysToCome(seat)} />
        </>
      )}
    </div>
  );
}

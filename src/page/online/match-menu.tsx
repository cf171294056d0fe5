import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../core/common/words';
import type { MatchView } from '../../core/online/view';
import { Button } from '../components/button';
import { ControlsLegend } from '../components/controls-legend';
import { VolumeFields } from '../components/preference-fields';
import { Confirm, Dialog } from '../components/screen';
import { SpecialNotes } from '../components/specials';
import { ifSaving } from '../storage/save';
import { useLeaving } from './leaving';
import { WatchLink } from './links';
import type { OnlineSession } from './online-session';

function describeStandstill({ pause, pausesLeft, waitSeconds }: MatchView, playing: boolean): string {
  const left = playing ? ` You have ${counted(pausesLeft, 'pause')} left.` : '';
  if (pause !== null) return `Play goes on in ${pause.seconds} s.${left}`;
  return waitSeconds === null ? `The match goes on.${left}` : 'The match is waiting for keys.';
}

export function MatchMenu({ session, match }: { session: OnlineSession; match: MatchView }): JSX.Element {
  const { room, online, humans } = session;
  const [resigning, setResigning] = useState(false);
  const [leave] = useLeaving(room);
  const playing = humans.length > 0;
  const holdsPause = match.pause !== null && humans.includes(match.pause.by);
  return (
    <Dialog title={match.pause === null ? 'Menu' : 'Paused'} class="wide">
      <p>{describeStandstill(match, playing)}</p>
      <div class="columns">
        <div class="stack">
          <Button class="primary large" icon="play" first back onClick={() => session.closeMenu()}>
            {holdsPause ? 'Resume' : 'Back to the match'}
          </Button>
          {playing ? (
            <Button icon="flag" onClick={() => setResigning(true)}>
              Resign
            </Button>
          ) : (
            <Button onClick={leave}>Stop watching</Button>
          )}
          {playing && <ControlsLegend set="solo" />}
        </div>
        <div class="stack">
          <VolumeFields />
          <WatchLink room={room} />
          <SpecialNotes held={online.terms.specials} />
        </div>
      </div>
      {resigning && (
        <Confirm
          title="Resign this match?"
          action="Resign"
          onConfirm={() => room.act(() => online.resign())}
          onClose={() => setResigning(false)}
        >
          It counts as a win for your friend. {ifSaving('The match so far stays in Replays.')}
        </Confirm>
      )}
    </Dialog>
  );
}

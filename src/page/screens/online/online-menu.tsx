import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../../core/common/words';
import type { MatchView } from '../../../core/online/view';
import { unlessSaveFailed } from '../../platform/storage/save';
import { Button } from '../../ui/button';
import { Confirm } from '../../ui/dialog';
import { MatchMenu } from '../match/match-menu';
import type { MatchSession } from '../match/match-session';
import type { Room } from './room';
import { WatchUrl } from './room-urls';

function describeStandstill({ pause, pausesLeft, wait, claimed }: MatchView, playing: boolean): string {
  if (claimed !== null) return 'The result is being confirmed.';
  const left = playing ? ` You have ${counted(pausesLeft, 'pause')} left.` : '';
  if (pause !== null) return `Play goes on in ${pause.seconds} s.${left}`;
  return wait === null ? `The match goes on.${left}` : 'The match is waiting for keys.';
}

interface Props {
  session: MatchSession;
  room: Room;
  match: MatchView;
  onLeave(): void;
}

export function OnlineMenu({ session, room, match, onLeave }: Props): JSX.Element {
  const [resigning, setResigning] = useState(false);
  const resign = (): void => {
    room.act((peer) => peer.match?.resign());
    session.closeMenu();
  };
  const playing = session.humans.length > 0;
  const holdsPause = match.pause !== null && session.humans.includes(match.pause.by);
  return (
    <>
      <MatchMenu
        session={session}
        title={match.pause === null ? 'Menu' : 'Paused'}
        status={describeStandstill(match, playing)}
        resumeText={holdsPause ? 'Resume' : 'Back to the match'}
        extras={<WatchUrl room={room} />}
      >
        {playing && match.claimed === null && (
          <Button icon="flag" onClick={() => setResigning(true)}>
            Resign
          </Button>
        )}
        {(!playing || match.wait?.mayCallOff) && (
          <Button onClick={onLeave}>{playing ? 'Leave' : 'Stop watching'}</Button>
        )}
      </MatchMenu>
      {resigning && (
        <Confirm
          title="Resign this match?"
          action="Resign"
          onConfirm={resign}
          onClose={() => setResigning(false)}
        >
          It counts as a win for your friend. {unlessSaveFailed('The match so far stays in Replays.')}
        </Confirm>
      )}
    </>
  );
}

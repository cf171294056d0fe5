import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../../core/common/words';
import type { MatchView } from '../../../core/online/view';
import { unlessSaveFailed } from '../../platform/storage/save';
import { Button } from '../../ui/button';
import { Confirm } from '../../ui/dialog';
import { MatchMenu } from '../match/match-menu';
import type { MatchSession } from '../match/match-session';
import { useLeaving } from './leaving';
import type { Room } from './room';
import { WatchUrl } from './room-urls';

function describeStandstill({ pause, pausesLeft, waitSeconds }: MatchView, playing: boolean): string {
  const left = playing ? ` You have ${counted(pausesLeft, 'pause')} left.` : '';
  if (pause !== null) return `Play goes on in ${pause.seconds} s.${left}`;
  return waitSeconds === null ? `The match goes on.${left}` : 'The match is waiting for keys.';
}

interface Props {
  session: MatchSession;
  room: Room;
  match: MatchView;
}

export function OnlineMenu({ session, room, match }: Props): JSX.Element {
  const [resigning, setResigning] = useState(false);
  const [leave] = useLeaving(room);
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
        {playing ? (
          <Button icon="flag" onClick={() => setResigning(true)}>
            Resign
          </Button>
        ) : (
          <Button onClick={leave}>Stop watching</Button>
        )}
      </MatchMenu>
      {resigning && (
        <Confirm
          title="Resign this match?"
          action="Resign"
          onConfirm={() => room.act((peer) => peer.match?.resign())}
          onClose={() => setResigning(false)}
        >
          It counts as a win for your friend. {unlessSaveFailed('The match so far stays in Replays.')}
        </Confirm>
      )}
    </>
  );
}

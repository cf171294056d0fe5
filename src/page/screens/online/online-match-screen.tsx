import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { playerResultOf } from '../../../core/match/emphasis';
import { winningSeat } from '../../../core/match/ending';
import type { OnlineFlow } from '../../../core/online/online-flow';
import {
  describeScore,
  describeWait,
  explainEnding,
  headlineOf,
  waitHeadlineOf,
} from '../../../core/online/words';
import { Button } from '../../ui/button';
import { MatchScreen } from '../match/match-screen';
import { MatchSession, type Transport } from '../match/match-session';
import { Banner, RoundBanner } from '../match/overlays';
import { useLeaving } from './leaving';
import { OnlineMenu } from './online-menu';
import { OnlineResult } from './online-result';
import type { Room } from './room';

function openSession(room: Room, flow: OnlineFlow): MatchSession {
  const transport: Transport = {
    flow,
    isLocal: false,
    get shown() {
      return flow.lockstep;
    },
    get standsStill() {
      return flow.state.paused || Boolean(room.view.peek().match?.wait);
    },
    requestPause: (paused) => room.act(({ match }) => match?.setPausing(paused)),
  };
  // The room saves the replay, because the match may end while this screen is not shown.
  return new MatchSession({ transport, seats: room.humans, replayId: null });
}

/** Says why the boards stand still, or else who won the round. */
function OnlineBanner({
  session,
  room,
  onLeave,
}: {
  session: MatchSession;
  room: Room;
  onLeave(): void;
}): JSX.Element | null {
  const view = room.view.value;
  const { names, match } = view;
  const state = session.state.value;
  if (match === null || session.showsMenu.value || state.phase === 'match-over') return null;
  const { ending, pause, wait, claimed } = match;
  if (ending !== null && ending.how !== 'played')
    return (
      <Banner
        title={headlineOf(ending, names)}
        playerResult={playerResultOf(winningSeat(ending), session.humans)}
      >
        {explainEnding(view, match)}
      </Banner>
    );
  if (ending === null && claimed !== null && (claimed !== 'played' || !view.online))
    return <Banner title={view.online ? 'Confirming the result…' : 'Reconnecting…'} live />;
  if (pause !== null)
    return (
      <Banner title={`${names[pause.by]} paused`} live>
        Play goes on in {pause.seconds} s, or sooner.
      </Banner>
    );
  if (wait === null) return <RoundBanner state={state} session={session} names={names} />;
  return (
    <Banner
      title={waitHeadlineOf(view)}
      live
      action={wait.mayCallOff && <Button onClick={onLeave}>Leave</Button>}
    >
      {describeWait(view, wait)}
    </Banner>
  );
}

export function OnlineMatchScreen({ room, flow }: { room: Room; flow: OnlineFlow }): JSX.Element {
  const [session] = useState(() => openSession(room, flow));
  const [leave, question] = useLeaving(room);
  const { match, names } = room.view.value;
  return (
    <>
      <MatchScreen
        session={session}
        banner={<OnlineBanner session={session} room={room} onLeave={leave} />}
        menu={match && <OnlineMenu session={session} room={room} match={match} onLeave={leave} />}
        result={<OnlineResult room={room} isOpen={session.state.value.phase === 'match-over'} />}
        notes={
          <>
            {session.humans.length === 0 && <p class="caption accent">You are watching</p>}
            {match?.score.some((won) => won > 0) && (
              <p class="caption">{describeScore(match.score, names)}</p>
            )}
          </>
        }
        failureNote="Reload the page within a minute to go on with the match."
      />
      {question}
    </>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { playerResultOf } from '../../../core/match/emphasis';
import type { OnlineMatch } from '../../../core/online/online-match';
import type { MatchView } from '../../../core/online/view';
import { describeEnding, describeScore, headlineOf } from '../../../core/online/words';
import { otherSeat } from '../../../core/rules/events';
import { MatchScreen } from '../match/match-screen';
import { MatchSession, type Transport } from '../match/match-session';
import { Banner, RoundBanner } from '../match/overlays';
import { OnlineMenu } from './online-menu';
import { OnlineResult } from './online-result';
import type { Room } from './room';

function openSession(room: Room, online: OnlineMatch): MatchSession {
  const { flow, terms } = online;
  const transport: Transport = {
    flow,
    isLocal: false,
    get shown() {
      return flow.lockstep;
    },
    get standsStill() {
      return flow.state.paused || online.waitLeftMs !== null;
    },
    requestPause: (paused) => room.act(() => online.setPausing(paused)),
  };
  const replayId = flow.humans.length > 0 ? `${terms.guest}-${terms.number}` : null;
  return new MatchSession({ transport, seats: room.humans, replayId });
}

/** Says why the boards stand still, or else who won the round. */
function OnlineBanner({
  session,
  room,
  match,
}: {
  session: MatchSession;
  room: Room;
  match: MatchView;
}): JSX.Element | null {
  const { names, humans } = session;
  const state = session.state.value;
  const { ending, pause, waitSeconds } = match;
  if (session.showsMenu.value || state.phase === 'match-over') return null;
  if (ending !== null && ending.how !== 'played')
    return (
      <Banner title={headlineOf(ending, names)} playerResult={playerResultOf(ending.winner, humans)}>
        {describeEnding(ending, names)}
      </Banner>
    );
  if (pause !== null)
    return (
      <Banner title={`${names[pause.by]} paused`} live>
        Play goes on in {pause.seconds} s, or sooner.
      </Banner>
    );
  if (waitSeconds === null) return <RoundBanner state={state} session={session} names={names} />;
  const awaited = humans.length > 0 ? names[otherSeat(humans[0])] : 'the players';
  return (
    <Banner title={room.state.value.connected ? `Waiting for ${awaited}` : 'Reconnecting…'} live>
      {humans.length > 0 && `The match is held for ${waitSeconds} s more.`}
    </Banner>
  );
}

interface Props {
  room: Room;
  online: OnlineMatch;
  match: MatchView;
}

export function OnlineMatchScreen({ room, online, match }: Props): JSX.Element {
  const [session] = useState(() => openSession(room, online));
  const parts = { session, room, match };
  return (
    <MatchScreen
      session={session}
      banner={<OnlineBanner {...parts} />}
      menu={<OnlineMenu {...parts} />}
      result={match.ending && <OnlineResult {...parts} ending={match.ending} />}
      notes={
        <>
          {session.humans.length === 0 && <p class="caption accent">You are watching</p>}
          {match.score.some((won) => won > 0) && (
            <p class="caption">{describeScore(match.score, session.names)}</p>
          )}
        </>
      }
      failureNote="Reload the page to go on with the match."
    />
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { scoreOf } from '../../core/match/record';
import type { OnlineMatch } from '../../core/online/online-match';
import type { MatchView } from '../../core/online/view';
import { describeEnding, describeScore, headlineOf } from '../../core/online/words';
import { otherSeat, SEATS } from '../../core/rules/events';
import { Arena } from '../arena/arena';
import { fortuneOf } from '../arena/drama';
import { FailureDialog } from '../arena/failure';
import { MatchFrame } from '../arena/match-frame';
import { Banner, Explanation, RoundBanner } from '../arena/overlays';
import { Scoreboard, SeedButton } from '../arena/scoreboard';
import { SeatPanel } from '../arena/seat-panel';
import { Button } from '../components/button';
import { ControlsLegend } from '../components/controls-legend';
import { MuteButton } from '../components/preference-fields';
import { useLastMoment } from '../shell/last-moment';
import { MatchMenu } from './match-menu';
import { MatchResult } from './match-result';
import { OnlineSession } from './online-session';
import type { Room } from './room';

/** Says why the boards stand still, or else what the flow has to say. */
function Overlay({ session, match }: { session: OnlineSession; match: MatchView }): JSX.Element | null {
  const { names, humans, room } = session;
  const state = session.state.value;
  const { ending, pause, waitSeconds } = match;
  if (session.menuOpen.value || state.phase === 'match-over') return null;
  if (ending !== null && ending.how !== 'played')
    return (
      <Banner title={headlineOf(ending, names)} fortune={fortuneOf(ending.winner, humans)}>
        {describeEnding(ending, names)}
      </Banner>
    );
  if (pause !== null)
    return (
      <Banner title={`${names[pause.by]} paused`} live>
        Play goes on in {pause.seconds} s, or sooner.
      </Banner>
    );
  if (waitSeconds === null) return <RoundBanner state={state} show={session} names={names} />;
  const awaited = humans.length > 0 ? names[otherSeat(humans[0])] : 'the players';
  return (
    <Banner title={room.stay.value.connected ? `Waiting for ${awaited}` : 'Reconnecting…'} live>
      {humans.length > 0 && `The match is held for ${waitSeconds} s more.`}
    </Banner>
  );
}

interface Props {
  room: Room;
  online: OnlineMatch;
  match: MatchView;
}

export function MatchScreen({ room, online, match }: Props): JSX.Element {
  const [session] = useState(() => new OnlineSession(room, online));
  useLastMoment(() => session.autosave?.stash());
  const { flow, names, humans } = session;
  const { phase, players } = session.state.value;
  const failed = session.failure.value !== null;
  const watching = humans.length === 0;
  return (
    <MatchFrame flow={flow} title={names.join(' against ')}>
      <Arena show={session} input={session.input}>
        {SEATS.map((seat) => (
          <SeatPanel key={seat} show={session} seat={seat} name={names[seat]} players={players}>
            {humans.includes(seat) && (
              <div class="panel key-help">
                <p class="accent">Your board</p>
                <ControlsLegend set="solo" />
              </div>
            )}
          </SeatPanel>
        ))}
        <Scoreboard
          show={session}
          settings={flow.match.settings}
          roundNumber={flow.match.roundNumber}
          score={scoreOf(flow.match.finished)}
        >
          <Button icon={watching ? 'sliders' : 'pause'} browserBack onClick={() => session.openMenu()}>
            {watching ? 'Menu' : 'Pause'}
          </Button>
        </Scoreboard>
        <div class="panel tools">
          {watching && <p class="caption accent">You are watching</p>}
          {match.score.some((won) => won > 0) && <p class="caption">{describeScore(match.score, names)}</p>}
          <SeedButton seed={online.terms.seed} />
          <div class="switches">
            <MuteButton />
          </div>
        </div>
      </Arena>
      <Overlay session={session} match={match} />
      <Explanation commentary={session.commentary} />
      {session.menuOpen.value && !failed && <MatchMenu session={session} match={match} />}
      {phase === 'match-over' && match.ending && !failed && (
        <MatchResult session={session} match={match} ending={match.ending} />
      )}
      <FailureDialog show={session} note="Reload the page to go on with the match." />
    </MatchFrame>
  );
}

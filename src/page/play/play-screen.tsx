import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { placeOf } from '../../core/campaign/campaign';
import { scoreOf } from '../../core/match/record';
import { isSolo } from '../../core/rules/goal';
import { activeSeats } from '../../core/rules/round';
import { Arena } from '../arena/arena';
import { FailureDialog } from '../arena/failure';
import { Scoreboard } from '../arena/scoreboard';
import { SeatPanel } from '../arena/seat-panel';
import { Button } from '../components/button';
import { ControlsLegend } from '../components/controls-legend';
import { useFirstFocus } from '../components/screen';
import { SpecialNote } from '../components/specials';
import { keySetOf } from '../input/seat-controls';
import { useBackdrop } from '../shell/backdrop';
import { describeSoloResult, describeWinner } from './names';
import { PauseDialog } from './pause-dialog';
import { ResultDialog } from './result-dialog';
import { type PlayRequest, Session } from './session';
import { Thinking } from './thinking';
import { Tools } from './tools';

function useSession(request: PlayRequest): Session {
  const [session] = useState(() => new Session(request));
  useLayoutEffect(() => {
    const stash = (): void => session.autosave.stash();
    addEventListener('pagehide', stash);
    // A phone may discard a hidden page with no further event.
    document.addEventListener('visibilitychange', stash);
    return () => {
      removeEventListener('pagehide', stash);
      document.removeEventListener('visibilitychange', stash);
      stash();
    };
  }, [session]);
  return session;
}

function Banner({ session }: { session: Session }): JSX.Element | null {
  const phase = session.phase.value;
  const { result, goal } = session.round;
  if (phase === 'countdown' || (phase === 'playing' && session.count.value === 0)) {
    const text = phase === 'playing' ? 'Go!' : session.count.value || '';
    return (
      <div key={text} class={`countdown ${phase}`} aria-hidden="true">
        {text}
      </div>
    );
  }
  if (phase !== 'round-over' || result === null) return null;
  return (
    <div class="banner panel">
      <strong>
        {isSolo(goal)
          ? describeSoloResult(goal, result)
          : describeWinner(session.names, result.winner, 'round')}
      </strong>
      {session.adaptation.value && <p role="status">{session.adaptation.value}</p>}
    </div>
  );
}

function Explanation({ session }: { session: Session }): JSX.Element {
  const kind = session.commentary.explaining.value;
  return (
    <div class="explanation" role="status">
      {kind !== null && (
        <div class="panel">
          <SpecialNote kind={kind} />
        </div>
      )}
    </div>
  );
}

export function PlayScreen({ request }: { request: PlayRequest }): JSX.Element {
  const session = useSession(request);
  const { match, humans, names } = session;
  useBackdrop(request.campaign && placeOf(request.campaign.state));
  const phase = session.phase.value;
  const failed = session.failure.value !== null;
  return (
    <main class="stage-screen" ref={useFirstFocus<HTMLElement>('')}>
      <h1 class="visually-hidden" tabIndex={-1}>
        {isSolo(match.settings.goal) ? 'Solo round' : names.join(' against ')}
      </h1>
      <Arena show={session} input={session.input}>
        {activeSeats(match.settings.goal).map((seat) => (
          <SeatPanel
            key={seat}
            show={session}
            seat={seat}
            name={names[seat]}
            player={session.players.value[seat]}
          >
            {humans.includes(seat) ? (
              <div class="panel key-help">
                <ControlsLegend set={keySetOf(humans, seat)} />
              </div>
            ) : (
              <Thinking session={session} seat={seat} />
            )}
          </SeatPanel>
        ))}
        <Scoreboard
          show={session}
          settings={match.settings}
          roundNumber={match.roundNumber}
          score={scoreOf(match.finished)}
        >
          <Button icon="pause" label="Pause" onClick={() => session.setPaused(true)} />
        </Scoreboard>
        <Tools session={session} />
      </Arena>
      <Banner session={session} />
      <Explanation session={session} />
      {session.paused.value && !failed && <PauseDialog session={session} />}
      {phase === 'match-over' && !failed && <ResultDialog session={session} />}
      <FailureDialog
        show={session}
        note="The match so far is in Replays, where you can take it over and play on."
      />
    </main>
  );
}

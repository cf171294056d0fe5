import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { placeOf } from '../../core/campaign/campaign';
import { describeResult } from '../../core/match/names';
import { scoreOf } from '../../core/match/record';
import { describeAdaptation } from '../../core/rating/words';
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
import { BotSeats } from '../outside/seats';
import { useBackdrop } from '../shell/backdrop';
import { type OpenMatch, openMatch, type PlayRequest } from './modes';
import { PauseDialog } from './pause-dialog';
import { ResultDialog } from './result-dialog';
import { Thinking } from './thinking';
import { Tools } from './tools';

function useMatch(request: PlayRequest): OpenMatch {
  const [bots] = useState(() => new BotSeats());
  const [open] = useState(() => openMatch(request, bots.think));
  useLayoutEffect(() => {
    const stash = (): void => open.autosave.stash();
    addEventListener('pagehide', stash);
    // A phone may discard a hidden page with no further event.
    document.addEventListener('visibilitychange', stash);
    return () => {
      removeEventListener('pagehide', stash);
      document.removeEventListener('visibilitychange', stash);
      stash();
      bots.close();
    };
  }, [open]);
  return open;
}

function Banner({ open: { session, news } }: { open: OpenMatch }): JSX.Element | null {
  const { phase, count, players, upcoming } = session.state.value;
  const opponent = players[session.flow.bots[0]];
  const { result, goal } = session.round;
  if (phase === 'countdown' || phase === 'playing') {
    const text = phase === 'playing' ? 'Go!' : count || '';
    return (
      <div key={text} class={`countdown ${phase}`} aria-hidden="true">
        {text}
      </div>
    );
  }
  if (phase !== 'round-over' || result === null) return null;
  return (
    <div class="banner panel">
      <strong>{describeResult(goal, session.names, result.winner, 'round')}</strong>
      {upcoming && opponent.kind === 'bot' && (
        <p role="status">
          {news.value.whyUnrated && `${news.value.whyUnrated}. `}
          {describeAdaptation(opponent, upcoming)}
        </p>
      )}
    </div>
  );
}

function Explanation({ open }: { open: OpenMatch }): JSX.Element {
  const kind = open.commentary.explaining.value;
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
  const open = useMatch(request);
  const { session } = open;
  const { match, humans, names } = session;
  useBackdrop(request.campaign && placeOf(request.campaign.state));
  const { phase, paused, players, verdict } = session.state.value;
  const failed = session.failure.value !== null;
  return (
    <main
      class="stage-screen"
      ref={useFirstFocus<HTMLElement>('')}
      onPointerDown={() => session.flow.holdResult()}
    >
      <h1 class="visually-hidden" tabIndex={-1}>
        {isSolo(match.settings.goal) ? 'Solo round' : names.join(' against ')}
      </h1>
      <Arena show={session} input={session.input}>
        {activeSeats(match.settings.goal).map((seat) => (
          <SeatPanel key={seat} show={session} seat={seat} name={names[seat]} player={players[seat]}>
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
          <Button icon="pause" label="Pause" browserBack onClick={() => session.flow.setPaused(true)} />
        </Scoreboard>
        <Tools session={session} />
      </Arena>
      <Banner open={open} />
      <Explanation open={open} />
      {paused && !failed && <PauseDialog open={open} />}
      {phase === 'match-over' && verdict && !failed && <ResultDialog open={open} verdict={verdict} />}
      <FailureDialog
        show={session}
        note="The match so far is in Replays, where you can take it over and play on."
      />
    </main>
  );
}

import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { placeOf } from '../../core/campaign/campaign';
import { scoreOf } from '../../core/match/record';
import type { Player } from '../../core/match/settings';
import { describeAdaptation } from '../../core/rating/words';
import { isSolo } from '../../core/rules/goal';
import { activeSeats } from '../../core/rules/round';
import { Arena } from '../arena/arena';
import { FailureDialog } from '../arena/failure';
import { MatchFrame } from '../arena/match-frame';
import { Explanation, RoundBanner } from '../arena/overlays';
import { Scoreboard } from '../arena/scoreboard';
import { SeatPanel } from '../arena/seat-panel';
import { OpponentLine } from '../campaign/opponent';
import { Button } from '../components/button';
import { ControlsLegend } from '../components/controls-legend';
import { keySetOf } from '../input/seat-controls';
import { BotSeats } from '../outside/seats';
import { useBackdrop } from '../shell/backdrop';
import { useLastMoment } from '../shell/last-moment';
import { ifSaving } from '../storage/save';
import { type OpenMatch, openMatch, type PlayRequest } from './modes';
import { PauseDialog } from './pause-dialog';
import { ResultDialog } from './result-dialog';
import { Thinking } from './thinking';
import { Tools } from './tools';

function useMatch(request: PlayRequest): OpenMatch {
  const [bots] = useState(() => new BotSeats());
  const [open] = useState(() => openMatch(request, bots.think));
  useLastMoment(() => open.autosave.stash());
  useLayoutEffect(() => () => bots.close(), []);
  return open;
}

function Banner({ open: { session, news } }: { open: OpenMatch }): JSX.Element {
  const state = session.state.value;
  const opponent = state.players[session.flow.bots[0]];
  const { whyUnrated } = news.value;
  const adaptation =
    state.upcoming && opponent.kind === 'bot' && describeAdaptation(opponent, state.upcoming);
  return (
    <RoundBanner state={state} show={session} names={session.names}>
      {adaptation && (whyUnrated ? `${whyUnrated}. ${adaptation}` : adaptation)}
    </RoundBanner>
  );
}

/** It has gone by "Go!", and until then lies under the lowest marble. A bonus round has no opponent. */
function Entrance({ opponent }: { opponent?: Player }): JSX.Element | null {
  if (opponent?.kind !== 'bot') return null;
  return (
    <div class="entrance">
      <OpponentLine opponent={opponent} when="arrives" />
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
    <MatchFrame
      flow={session.flow}
      title={isSolo(match.settings.goal) ? 'Solo round' : names.join(' against ')}
    >
      <Arena show={session} input={session.input}>
        {activeSeats(match.settings.goal).map((seat) => (
          <SeatPanel key={seat} show={session} seat={seat} name={names[seat]} players={players}>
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
          <Button icon="pause" browserBack onClick={() => session.flow.setPaused(true)}>
            Pause
          </Button>
        </Scoreboard>
        <Tools session={session} />
      </Arena>
      <Banner open={open} />
      {request.campaign && request.kind === 'fresh' && match.roundNumber === 1 && phase === 'countdown' && (
        <Entrance opponent={players[session.flow.bots[0]]} />
      )}
      <Explanation commentary={open.commentary} />
      {paused && !failed && <PauseDialog open={open} />}
      {phase === 'match-over' && verdict && !failed && <ResultDialog open={open} verdict={verdict} />}
      <FailureDialog
        show={session}
        note={ifSaving('The match so far is in Replays, where you can take it over and play on.')}
      />
    </MatchFrame>
  );
}

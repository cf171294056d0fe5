import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Player } from '../../../core/match/settings';
import { describeSettings } from '../../../core/rating/words';
import { back, replace } from '../../platform/navigation/route-stack';
import type { PlayRequest } from '../../platform/navigation/routes';
import { BotSeats } from '../../platform/outside-bots/seats';
import { unlessSaveFailed } from '../../platform/storage/save';
import { Button } from '../../ui/button';
import { Confirm } from '../../ui/dialog';
import { OpponentLine } from '../campaign/opponent';
import { PLAY_AGAIN, playWhenReady } from '../race/again';
import { GhostPanel } from '../race/ghost-panel';
import { describeCounting, describeDailyStatus } from './counting-status';
import { finishedMatchFor } from './finished-matches';
import { sameSeedAgain } from './follow-up';
import { LocalResult } from './local-result';
import { MatchMenu } from './match-menu';
import { MatchScreen } from './match-screen';
import { type OpenMatch, openMatch } from './modes';
import { RoundBanner } from './overlays';

function useMatch(request: PlayRequest): OpenMatch {
  const [bots] = useState(() => new BotSeats());
  const [open] = useState(() => finishedMatchFor(request) ?? openMatch(request, bots.think));
  useLayoutEffect(() => () => bots.close(), []);
  return open;
}

function Banner({ open: { session, news } }: { open: OpenMatch }): JSX.Element {
  const state = session.state.value;
  const { whyUnrated, adaptation } = news.value;
  return (
    <RoundBanner state={state} session={session} names={session.names}>
      {state.upcoming &&
        (state.adapting
          ? `${whyUnrated ? `${whyUnrated}. ` : ''}${adaptation}`
          : `As it did before, your opponent plays the next round at ${describeSettings(state.upcoming)}.`)}
    </RoundBanner>
  );
}

/** A campaign opponent's greeting, shown below the marbles during the countdown. A bonus round has no opponent. */
function Entrance({ opponent }: { opponent?: Player }): JSX.Element | null {
  if (opponent?.kind !== 'bot') return null;
  return (
    <div class="entrance">
      <OpponentLine opponent={opponent} when="arrives" />
    </div>
  );
}

function LocalMenu({ open }: { open: OpenMatch }): JSX.Element {
  const { request, session } = open;
  const [asking, setAsking] = useState(false);
  const restart = (): void => playWhenReady(sameSeedAgain(open));
  // Ask first if starting again would also end another player's match, or a campaign's saved level.
  const costly = session.humans.length > 1 || request.campaign !== undefined;
  return (
    <>
      <MatchMenu
        session={session}
        status={describeDailyStatus(open) || describeCounting(open)}
        onBrowserBack={back}
      >
        <Button icon="again" onClick={costly ? () => setAsking(true) : restart}>
          {PLAY_AGAIN}
        </Button>
        {request.kind === 'branched' && (
          <Button onClick={() => replace({ name: 'play', request })}>Take over again</Button>
        )}
        <Button onClick={back}>Quit</Button>
      </MatchMenu>
      {asking && (
        <Confirm
          title="Give up this match?"
          action={PLAY_AGAIN}
          onConfirm={restart}
          onClose={() => setAsking(false)}
        >
          The score goes back to nothing. {unlessSaveFailed('The match so far stays in Replays.')}
        </Confirm>
      )}
    </>
  );
}

export function LocalMatchScreen({ request }: { request: PlayRequest }): JSX.Element {
  const open = useMatch(request);
  const { session } = open;
  const { phase, players, verdict } = session.state.value;
  const dailyStatus = describeDailyStatus(open);
  const arriving =
    request.campaign && request.kind === 'fresh' && session.match.roundNumber === 1 && phase === 'countdown';
  return (
    <MatchScreen
      session={session}
      banner={
        <>
          <Banner open={open} />
          {arriving && <Entrance opponent={players[session.flow.bots[0]]} />}
        </>
      }
      ghost={request.ghost && <GhostPanel session={session} ghost={request.ghost} />}
      menu={<LocalMenu open={open} />}
      result={verdict && <LocalResult open={open} verdict={verdict} />}
      notes={
        dailyStatus && (
          <p class="caption also-in-menu" role="status">
            {dailyStatus}
          </p>
        )
      }
      failureNote={unlessSaveFailed(
        'The match so far is in Replays, where you can take it over and play on.',
      )}
    />
  );
}

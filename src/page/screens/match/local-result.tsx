import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type CampaignState, REWARDS } from '../../../core/campaign/campaign';
import { type PlayerResult, playerResultOf } from '../../../core/match/emphasis';
import { describeResult, formatTicks } from '../../../core/match/names';
import { decidingRound, scoreOf } from '../../../core/match/record';
import type { Verdict } from '../../../core/match/verdict';
import { isDaily } from '../../../core/progress/daily';
import { describePace } from '../../../core/rating/words';
import type { Seat } from '../../../core/rules/events';
import { isSolo } from '../../../core/rules/goal';
import { back, replace, routeBelow } from '../../platform/navigation/route-stack';
import { freshSeed } from '../../platform/random';
import { StepSlider } from '../../ui/bot-fields';
import { Button } from '../../ui/button';
import { Toggle } from '../../ui/fields';
import { SpecialNote } from '../../ui/specials';
import { MatchTallies } from '../../ui/tally-table';
import { OpponentLine } from '../campaign/opponent';
import type { MatchSession } from './match-session';
import type { OpenMatch } from './modes';
import { DailyNote, RatingNote } from './progress-notes';
import { ResultFrame } from './result-frame';

/** The choices after a match outside the campaign: one button to play on, and fields for its seed and step delay. */
function FreeChoices({ open }: { open: OpenMatch }): JSX.Element {
  const { flow, tunable } = open.session;
  const seat = tunable.at(-1);
  const [sameSeed, setSameSeed] = useState(false);
  const [stepMs, setStepMs] = useState<number | null>(null);
  const next = open.followUp({ sameSeed, stepMs });
  const opponent = seat === undefined ? undefined : next.settings.players[seat];
  const versus =
    opponent?.kind === 'bot' && flow.humans.length === 1 ? `, against ${describePace(opponent)}` : '';
  return (
    <>
      <Button
        class="primary large"
        icon="play"
        first
        onClick={() => replace({ name: 'play', request: next })}
      >
        {sameSeed ? 'Rematch' : 'Next match'}
      </Button>
      <p class="caption next-up">
        {sameSeed ? 'The same seed' : 'A new seed'}
        {versus}.
        {open.daily &&
          sameSeed &&
          !isDaily(next.settings, open.daily.date) &&
          ' At that delay it is not the daily match.'}
      </p>
      {opponent?.kind === 'bot' && (
        <StepSlider
          label={tunable.length > 1 ? `Next delay, ${open.session.names[1]}` : 'Next delay'}
          value={opponent}
          onChange={(tuned) => setStepMs(tuned.stepMs)}
        />
      )}
      <Toggle label="Same seed" value={sameSeed} onChange={setSameSeed} />
    </>
  );
}

function CampaignChoices(props: { open: OpenMatch; stage: CampaignState; won: boolean }): JSX.Element {
  const { open, stage, won } = props;
  const next = (): void =>
    won ? back() : replace({ name: 'play', request: open.rematch({ seed: freshSeed() }) });
  return (
    <>
      {won && stage.bonusDue && (
        <>
          <p>You earn a special marble for the levels ahead.</p>
          <SpecialNote kind={REWARDS[stage.level - 1]} />
        </>
      )}
      <Button class="primary large" first onClick={next}>
        {won ? 'Continue' : 'Try again'}
      </Button>
    </>
  );
}

function scoreText({ match, round }: MatchSession): string {
  const { goal } = match.settings;
  if (goal.kind === 'quota') return `${round.sides[0].cleared} / ${goal.quota}`;
  if (goal.kind === 'timed') return `${round.sides[0].sent} points`;
  return goal.kind === 'endless' ? formatTicks(round.tick) : scoreOf(match.finished).join(' – ');
}

function askingWhy({ humans, match }: MatchSession, winner: Seat | null): string {
  if (humans.length !== 1 || winner === null || isSolo(match.settings.goal)) return 'Ask the coach';
  return winner === humans[0] ? 'Why did I win?' : 'Why did I lose?';
}

/** In a solo round, only a missed quota counts as a loss, and in practice a personal best counts as a win. */
function playerResultIn({ session, news }: OpenMatch, winner: Seat | null): PlayerResult {
  const { goal } = session.match.settings;
  if (goal.kind === 'versus') return playerResultOf(winner, session.humans);
  if (goal.kind === 'quota') return winner === null ? 'lost' : 'won';
  return news.value.isBest ? 'won' : 'level';
}

export function LocalResult({ open, verdict }: { open: OpenMatch; verdict: Verdict }): JSX.Element {
  const { session, request, news } = open;
  const { match, names, humans, flow } = session;
  const { players } = match.live;
  const [record] = useState(() => match.record());
  const { winner, noRecord } = verdict;
  const playerResult = playerResultIn(open, winner);
  const opponent = players[flow.bots[0]];

  const rematch = request.campaign ? undefined : open.rematch();
  const askCoach = (): void =>
    replace({ name: 'replay', record, rematch, coachRound: decidingRound(record) });
  return (
    <ResultFrame
      title={describeResult(match.settings.goal, names, winner, 'match')}
      playerResult={playerResult}
      players={players}
      onBack={back}
      seat={(playerResult === 'won' ? winner : humans[0]) ?? 0}
    >
      {request.campaign && opponent?.kind === 'bot' && playerResult !== 'level' && (
        <OpponentLine opponent={opponent} when={playerResult === 'won' ? 'loses' : 'wins'} />
      )}
      <div class="columns">
        <div class="stack">
          <p class="score">{scoreText(session)}</p>
          {news.value.isBest && <p class="accent">A new personal best!</p>}
          <MatchTallies record={record} names={names} />
          {noRecord && <p class="caption">{noRecord}, so it sets no record.</p>}
        </div>
        <div class="stack choices">
          {request.campaign ? (
            <CampaignChoices open={open} stage={request.campaign.state} won={winner === 0} />
          ) : (
            <FreeChoices open={open} />
          )}
          <div class="row">
            <Button class="strong" icon="film" onClick={askCoach}>
              {askingWhy(session, winner)}
            </Button>
            <Button onClick={back}>{routeBelow()?.name === 'title' ? 'Menu' : 'Back'}</Button>
          </div>
          <p class="caption">The coach comes with the replay, to watch or share.</p>
        </div>
      </div>
      {open.daily && <DailyNote begun={open.daily} />}
      {humans.length === 1 && flow.bots.length === 1 && <RatingNote open={open} />}
    </ResultFrame>
  );
}

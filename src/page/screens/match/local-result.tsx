import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type CampaignState, REWARDS } from '../../../core/campaign/campaign';
import { type PlayerResult, playerResultOf } from '../../../core/match/emphasis';
import { describeResult, formatTicks } from '../../../core/match/names';
import { decidingRound, playersAt, scoreOf } from '../../../core/match/record';
import type { Verdict } from '../../../core/match/verdict';
import type { Seat } from '../../../core/rules/events';
import { isSolo } from '../../../core/rules/goal';
import { back, replace, routeBelow } from '../../platform/navigation/route-stack';
import type { ReplayOpening } from '../../platform/navigation/routes';
import { freshSeed } from '../../platform/random';
import { Button } from '../../ui/button';
import { More } from '../../ui/more';
import { SpecialNote } from '../../ui/specials';
import { TallyTable } from '../../ui/tally-table';
import { OpponentLine } from '../campaign/opponent';
import { PLAY_AGAIN, playWhenReady } from '../race/again';
import { RaceNote } from '../race/race-note';
import { ResultShare } from '../share/result-share';
import { BestMomentNote } from './best-moment-note';
import { returnToResult } from './finished-matches';
import { attemptIn, sameSeedAgain, withSamePlayers } from './follow-up';
import type { MatchSession } from './match-session';
import type { OpenMatch } from './modes';
import { NextMatch } from './next-match';
import { DailyNote, NewRank, RatingNote, Standing } from './progress-notes';
import { ResultFrame } from './result-frame';
import { useReport } from './use-report';

function CampaignChoices(props: { open: OpenMatch; stage: CampaignState; won: boolean }): JSX.Element {
  const { open, stage, won } = props;
  const next = (): void =>
    won ? back() : replace({ name: 'play', request: withSamePlayers(open, freshSeed()) });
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
      {!won && (
        <Button class="strong" icon="again" onClick={() => playWhenReady(sameSeedAgain(open))}>
          {PLAY_AGAIN}
        </Button>
      )}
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

  const report = useReport(record, humans);
  const isRated = humans.length === 1 && flow.bots.length === 1;

  const best = report?.best ?? null;
  const [played] = useState(() => attemptIn(open));
  const { ghost } = request;
  const isReply = ghost !== undefined && !ghost.own && playersAt(ghost.record)[ghost.seat].kind === 'human';
  const share = <ResultShare {...{ record, best, isReply }} />;

  const again = request.campaign ? undefined : () => sameSeedAgain(open);
  const backToResult = (): void => returnToResult(open);
  const review = (opening: ReplayOpening): void =>
    replace({ name: 'replay', record, own: true, again, backToResult, ...opening });
  return (
    <ResultFrame
      title={describeResult(match.settings.goal, names, winner, 'match')}
      isOpen={session.state.value.phase === 'match-over'}
      score={scoreText(session)}
      playerResult={playerResult}
      players={players}
      onBack={back}
      seat={(playerResult === 'won' ? winner : humans[0]) ?? 0}
    >
      {played && <RaceNote played={played} id={open.id} ghost={ghost} backToResult={backToResult} />}
      {request.campaign && opponent?.kind === 'bot' && playerResult !== 'level' && (
        <OpponentLine opponent={opponent} when={playerResult === 'won' ? 'loses' : 'wins'} />
      )}
      <div class="columns">
        <div class="stack">
          {news.value.isNewRank && <NewRank />}
          {open.daily && <DailyNote begun={open.daily} />}
          {news.value.isBest && <p class="accent">A new personal best!</p>}
          <BestMomentNote moment={best} names={names} onWatch={(attack) => review({ attack })} />
          {isRated && <Standing open={open} />}
          {noRecord && <p class="caption">{noRecord}, so it sets no record.</p>}
        </div>
        <div class="stack choices">
          {isReply && share}
          {request.campaign ? (
            <CampaignChoices open={open} stage={request.campaign.state} won={winner === 0} />
          ) : (
            <NextMatch open={open} isPrimary={!isReply} />
          )}
          <div class="row">
            <Button class="strong" icon="hint" onClick={() => review({ coachRound: decidingRound(record) })}>
              {askingWhy(session, winner)}
            </Button>
            {!isReply && share}
            <Button onClick={back}>{routeBelow()?.name === 'title' ? 'Menu' : 'Back'}</Button>
          </div>
        </div>
      </div>
      <More title="Details">
        {report && <TallyTable {...report} names={names} />}
        {isRated && <RatingNote open={open} />}
      </More>
    </ResultFrame>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isAddressable } from '../../core/address/address';
import { type CampaignState, REWARDS } from '../../core/campaign/campaign';
import { describeResult, formatTicks } from '../../core/match/names';
import { decidingRound, scoreOf, withPlayer } from '../../core/match/record';
import { formatPlayer } from '../../core/match/settings';
import type { Verdict } from '../../core/match/verdict';
import { describePace } from '../../core/rating/words';
import type { Seat } from '../../core/rules/events';
import { isSolo } from '../../core/rules/goal';
import { StepSlider } from '../components/bot-fields';
import { Button } from '../components/button';
import { Face, isSecondPerson } from '../components/face';
import { Dialog } from '../components/screen';
import { SpecialNote } from '../components/specials';
import { MatchTallies } from '../components/tally-table';
import { exitOf, go, play } from '../shell/navigation';
import { freshSeed } from '../shell/seeds';
import { copyChallengeLink } from '../shell/share';
import type { OpenMatch } from './modes';
import type { Session } from './session';
import { DailyNote, StandingNote } from './standing';

function FreeChoices({ open }: { open: OpenMatch }): JSX.Element {
  const { flow, tunable } = open.session;
  const { players } = flow.state;
  const seat = tunable.at(-1) ?? 1;
  const [other, setOther] = useState(players[seat]);
  const tuned = other.kind === 'bot' && formatPlayer(other) !== formatPlayer(players[seat]) ? other : null;
  const rematch = (): void =>
    play(
      tuned
        ? { ...open.rematch({ players: withPlayer(players, seat, tuned) }), adapt: false }
        : open.rematch(),
    );
  const next = open.nextMatch().settings.players[seat];
  return (
    <>
      <Button class="primary" icon="play" first onClick={() => play(open.nextMatch())}>
        Next match
      </Button>
      <p class="caption">
        A new seed
        {flow.humans.length === 1 &&
          tunable.length === 1 &&
          next.kind === 'bot' &&
          `, against ${describePace(next)}`}
        .
      </p>
      {other.kind === 'bot' && tunable.length > 0 && (
        <StepSlider label="Another delay" value={other} onChange={setOther} />
      )}
      <Button onClick={rematch}>{tuned ? `Same seed at ${tuned.stepMs} ms` : 'Rematch'}</Button>
    </>
  );
}

function CampaignChoices(props: { open: OpenMatch; stage: CampaignState; won: boolean }): JSX.Element {
  const { open, stage, won } = props;
  const next = (): void => (won ? go(exitOf(open.request)) : play(open.rematch({ seed: freshSeed() })));
  return (
    <>
      {won && stage.bonusDue && (
        <>
          <p>You earn a special marble for the levels ahead.</p>
          <SpecialNote kind={REWARDS[stage.level - 1]} />
        </>
      )}
      <Button class="primary" first onClick={next}>
        {won ? 'Continue' : 'Try again'}
      </Button>
    </>
  );
}

function figureOf({ match, round }: Session): string {
  const { goal } = match.settings;
  if (goal.kind === 'quota') return `${round.sides[0].cleared} / ${goal.quota}`;
  if (goal.kind === 'timed') return `${round.sides[0].sent} points`;
  return goal.kind === 'endless' ? formatTicks(round.tick) : scoreOf(match.finished).join(' – ');
}

function askingWhy({ humans, match }: Session, winner: Seat | null): string {
  if (humans.length !== 1 || winner === null || isSolo(match.settings.goal)) return 'Ask the coach';
  return winner === humans[0] ? 'Why did I win?' : 'Why did I lose?';
}

export function ResultDialog({ open, verdict }: { open: OpenMatch; verdict: Verdict }): JSX.Element {
  const { session, request, news } = open;
  const { match, names } = session;
  const { isBest } = news.value;
  const { goal } = match.settings;
  const [record] = useState(() => match.record());
  const { winner, noRecord } = verdict;
  const face = (
    <Face
      player={match.live.players[winner ?? 0]}
      second={isSecondPerson(match.live.players, winner ?? 0)}
      mood={winner !== null || isBest ? 'happy' : 'calm'}
    />
  );
  const exit = exitOf(request);
  const rematch = request.campaign ? undefined : open.rematch();
  return (
    <Dialog class="wide result unasked" title={describeResult(goal, names, winner, 'match')} art={face}>
      {open.daily && <DailyNote begun={open.daily} />}
      {session.humans.length === 1 && session.flow.bots.length === 1 && <StandingNote open={open} />}
      <div class="columns">
        <div class="stack">
          <p class="score">{figureOf(session)}</p>
          {isBest && <p class="accent">A new personal best!</p>}
          <MatchTallies record={record} names={names} />
          {noRecord && <p class="caption">{noRecord}, so it sets no record.</p>}
        </div>
        <div class="stack">
          {request.campaign ? (
            <CampaignChoices open={open} stage={request.campaign.state} won={winner === 0} />
          ) : (
            <FreeChoices open={open} />
          )}
          <div class="row">
            <Button
              class="strong"
              onClick={() =>
                go({ name: 'replay', record, back: exit, rematch, coachRound: decidingRound(record) })
              }
            >
              {askingWhy(session, winner)}
            </Button>
            <Button onClick={() => go({ name: 'replay', record, back: exit, rematch })}>Watch again</Button>
          </div>
          <div class="row">
            {rematch && isAddressable(match.settings) && (
              <Button icon="link" onClick={() => copyChallengeLink(rematch.settings)}>
                Challenge link
              </Button>
            )}
            <Button back onClick={() => go(exit)}>
              {exit.name === 'title' ? 'Menu' : 'Back'}
            </Button>
          </div>
        </div>
      </div>
    </Dialog>
  );
}

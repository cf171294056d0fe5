import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isAddressable } from '../../core/address/address';
import { type CampaignState, REWARDS } from '../../core/campaign/campaign';
import { describeResult, formatTicks } from '../../core/match/names';
import { scoreOf, ticksOf, withPlayer } from '../../core/match/record';
import { sumTallies } from '../../core/match/tally';
import type { Verdict } from '../../core/match/verdict';
import { verifyReplay } from '../../core/replay/verify';
import { activeSeats } from '../../core/rules/round';
import { StepSlider } from '../components/bot-fields';
import { Button } from '../components/button';
import { Face } from '../components/face';
import { Dialog } from '../components/screen';
import { SpecialNote } from '../components/specials';
import { TallyTable } from '../components/tally-table';
import { exitOf, go, play } from '../shell/navigation';
import { freshSeed } from '../shell/seeds';
import { copyChallengeLink } from '../shell/share';
import type { OpenMatch } from './modes';
import type { Session } from './session';

function OtherDelay({ open }: { open: OpenMatch }): JSX.Element | null {
  const { flow, tunable } = open.session;
  const { players } = flow.state;
  const seat = tunable.at(-1) ?? 1;
  const [other, setOther] = useState(players[seat]);
  if (other.kind !== 'bot' || tunable.length === 0) return null;
  return (
    <>
      <StepSlider label="Another delay" value={other} onChange={setOther} />
      <Button onClick={() => play(open.rematch({ players: withPlayer(players, seat, other) }))}>
        Same seed at {other.stepMs} ms
      </Button>
    </>
  );
}

function FreeChoices({ open }: { open: OpenMatch }): JSX.Element {
  return (
    <>
      <div class="row">
        <Button class="primary" first onClick={() => play(open.rematch())}>
          Rematch
        </Button>
        <Button icon="dice" onClick={() => play(open.rematch({ seed: freshSeed() }))}>
          New seed
        </Button>
      </div>
      <OtherDelay open={open} />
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

export function ResultDialog({ open, verdict }: { open: OpenMatch; verdict: Verdict }): JSX.Element {
  const { session, request, news } = open;
  const { match, names } = session;
  const { adaptation, isBest } = news.value;
  const { goal } = match.settings;
  const [record] = useState(() => match.record());
  const [played] = useState(() => verifyReplay(record));
  const { winner, noRecord } = verdict;
  const face = (
    <Face player={match.live.players[winner ?? 0]} mood={winner !== null || isBest ? 'happy' : 'calm'} />
  );
  const exit = exitOf(request);
  const rematch = request.campaign ? undefined : open.rematch();
  return (
    <Dialog class="wide result unasked" title={describeResult(goal, names, winner, 'match')} art={face}>
      <div class="columns">
        <div class="stack">
          <p class="score">{figureOf(session)}</p>
          {isBest && <p class="accent">A new personal best!</p>}
          {adaptation && <p>{adaptation}</p>}
          <TallyTable
            names={names}
            tallies={activeSeats(goal).map((seat) => sumTallies(played.map(({ tallies }) => tallies[seat])))}
            ticks={ticksOf(record)}
          />
          {noRecord && <p class="caption">{noRecord}, so it sets no record.</p>}
        </div>
        <div class="stack">
          {request.campaign ? (
            <CampaignChoices open={open} stage={request.campaign.state} won={winner === 0} />
          ) : (
            <FreeChoices open={open} />
          )}
          <Button icon="film" onClick={() => go({ name: 'replay', record, back: exit, rematch })}>
            Watch again
          </Button>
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

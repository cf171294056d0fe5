import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isAddressable } from '../../core/address/address';
import { REWARDS } from '../../core/campaign/campaign';
import { leaderOf, scoreOf, ticksOf, withPlayer } from '../../core/match/record';
import { sumTallies } from '../../core/match/tally';
import { verifyReplay } from '../../core/replay/verify';
import { isSolo } from '../../core/rules/goal';
import { activeSeats } from '../../core/rules/round';
import { StepSlider } from '../components/bot-fields';
import { Button } from '../components/button';
import { Face } from '../components/face';
import { Dialog } from '../components/screen';
import { SpecialNote } from '../components/specials';
import { TallyTable } from '../components/tally-table';
import { exitOf, go, play, type Route } from '../shell/navigation';
import { freshSeed } from '../shell/seeds';
import { copyChallengeLink } from '../shell/share';
import { type CampaignStage, whyNoRecord } from './achievements';
import { describeSoloResult, describeWinner, formatTicks } from './names';
import type { Session } from './session';

function OtherDelay({ session }: { session: Session }): JSX.Element | null {
  const { match, tunable } = session;
  const seat = tunable.at(-1) ?? 1;
  const bot = match.players[seat];
  const [stepMs, setStepMs] = useState(bot.kind === 'bot' ? bot.stepMs : 0);
  if (bot.kind !== 'bot' || tunable.length === 0) return null;
  return (
    <>
      <StepSlider label="Another delay" value={stepMs} onChange={setStepMs} />
      <Button
        onClick={() =>
          play(session.rematch({ players: withPlayer(match.players, seat, { ...bot, stepMs }) }))
        }
      >
        Same seed at {stepMs} ms
      </Button>
    </>
  );
}

function FreeChoices({ session }: { session: Session }): JSX.Element {
  return (
    <>
      <div class="row">
        <Button class="primary" first onClick={() => play(session.rematch())}>
          Rematch
        </Button>
        <Button icon="dice" onClick={() => play(session.rematch({ seed: freshSeed() }))}>
          New seed
        </Button>
      </div>
      <OtherDelay session={session} />
    </>
  );
}

function CampaignChoices({
  session,
  stage,
  onward,
}: {
  session: Session;
  stage: CampaignStage;
  onward: Route;
}): JSX.Element {
  const won = leaderOf(session.match.finished) === 0;
  return (
    <>
      {won && stage.state.bonusDue && (
        <>
          <p>You earn a special marble for the levels ahead.</p>
          <SpecialNote kind={REWARDS[stage.state.level - 1]} />
        </>
      )}
      <Button
        class="primary"
        first
        onClick={() => (won ? go(onward) : play(session.rematch({ seed: freshSeed() })))}
      >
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

export function ResultDialog({ session }: { session: Session }): JSX.Element {
  const { match, names, request } = session;
  const { goal } = match.settings;
  const [record] = useState(() => match.record());
  const [played] = useState(() => verifyReplay(record));
  const winner = leaderOf(record.rounds);
  const exit = exitOf(request);
  const noRecord = whyNoRecord(match);
  return (
    <Dialog
      class="wide result"
      title={isSolo(goal) ? describeSoloResult(goal, { winner }) : describeWinner(names, winner, 'match')}
      art={
        <Face
          player={match.players[winner ?? 0]}
          mood={winner !== null || session.isPersonalBest ? 'happy' : 'calm'}
        />
      }
    >
      <div class="columns">
        <div class="stack">
          <p class="score">{figureOf(session)}</p>
          {session.isPersonalBest && <p class="accent">A new personal best!</p>}
          {session.adaptation.value && <p>{session.adaptation.value}</p>}
          <TallyTable
            names={names}
            tallies={activeSeats(goal).map((seat) => sumTallies(played.map(({ tallies }) => tallies[seat])))}
            ticks={ticksOf(record)}
          />
          {noRecord && <p class="caption">{noRecord}, so it sets no record.</p>}
        </div>
        <div class="stack">
          {request.campaign ? (
            <CampaignChoices session={session} stage={request.campaign} onward={exit} />
          ) : (
            <FreeChoices session={session} />
          )}
          <Button
            icon="film"
            onClick={() =>
              go({
                name: 'replay',
                record,
                back: exit,
                rematch: request.campaign ? undefined : session.rematch(),
              })
            }
          >
            Watch again
          </Button>
          <div class="row">
            {!request.campaign && isAddressable(match.settings) && (
              <Button icon="link" onClick={() => copyChallengeLink(session.rematch().settings)}>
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

import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { chanceFor } from '../../../core/coach/chances';
import { formatTicks } from '../../../core/match/names';
import { attemptOf } from '../../../core/race/attempt';
import { describeAttempt, describeRoundEnd, namesIn } from '../../../core/race/words';
import { highlightsOf } from '../../../core/replay/analysis';
import { otherSeat, SEATS, type Seat } from '../../../core/rules/events';
import { isSolo } from '../../../core/rules/goal';
import { useScreenLayer } from '../../platform/navigation/layers';
import { back, replace } from '../../platform/navigation/route-stack';
import type { RacedSeat, RouteTo } from '../../platform/navigation/routes';
import { useReplayAddress } from '../../platform/navigation/use-replay-address';
import { useWakeLock } from '../../platform/use-wake-lock';
import { Arena } from '../../ui/arena/arena';
import { FailureDialog } from '../../ui/arena/failure-dialog';
import { SeedButton } from '../../ui/arena/scoreboard';
import { Button } from '../../ui/button';
import { useFirstFocus } from '../../ui/screen';
import { PLAY_AGAIN } from '../race/again';
import { playReplayAgain } from '../race/replay-again';
import { CompareSession } from './compare-session';
import { PlaybackControls } from './playback-controls';
import { MarkKey, Scrubber } from './timeline';
import './replay-screen.css';
import './compare-screen.css';

interface AttemptProps {
  session: CompareSession;
  attempt: RacedSeat;
  /** 0 for the attempt on the left, and 1 for the one on the right. */
  side: Seat;
}

const namesOf = (attempt: RacedSeat): string[] => namesIn(attempt, attempt.own ? 'You' : 'Player');

/** How an attempt stands at the moment on screen. */
function Progress({ session, attempt: { seat }, side }: AttemptProps): JSX.Element {
  const playhead = session.playheads[side];
  const read = <Value,>(reading: () => Value): Value =>
    useComputed(() => {
      // The playhead is not a signal, so this subscribes to the moment that moves it.
      void session.moment;
      return reading();
    }).value;
  const sent = read(() => (playhead.hasRound ? playhead.round.sides[seat].sent : null));
  const end = read(() => describeRoundEnd(playhead, seat));
  return (
    <>
      <p class="incoming">
        <span class="sent-title">Marbles sent</span>
        <b translate={false}>{sent ?? '–'}</b>
      </p>
      <p class="caption round-end">{end}</p>
    </>
  );
}

function AttemptPanel({ session, attempt, side }: AttemptProps): JSX.Element {
  const { record, seat } = attempt;
  const names = namesOf(attempt);
  const outcome = useMemo(() => describeAttempt(attemptOf(attempt)), []);
  return (
    <section class={`seat seat-${side}`} aria-label={side === 0 ? 'Left attempt' : 'Right attempt'}>
      <div class="panel seat-card attempt-card">
        <h2>
          <span class={`swatch seat-colour-${side}`} /> <bdi>{names[seat]}</bdi>
        </h2>
        <p class="accent">{outcome}</p>
        <Progress {...{ session, attempt, side }} />
      </div>
      {!isSolo(record.settings.goal) && (
        <div class="panel attempt-opponent">
          <p class="caption">
            Against <bdi>{names[otherSeat(seat)]}</bdi>
          </p>
          <div class="slot quiet-slot" role="img" aria-label="The opponent’s board" />
        </div>
      )}
    </section>
  );
}

/** Each attempt's chance of winning the round as a line, which stops where its round ended, with its fives and chains. */
function CompareChart({ session }: { session: CompareSession }): JSX.Element {
  const length = Math.max(1, session.length);
  const lanes = SEATS.flatMap((side) => {
    const analysis = session.analyses.value[side];
    return analysis === null ? [] : { ...analysis, side, seat: session.attempts[side].seat };
  });
  return (
    <div
      class="chance-chart"
      role="img"
      aria-label="Each attempt’s chance of winning over time, with its fives and chains marked"
    >
      <svg viewBox={`0 0 ${length} 1`} preserveAspectRatio="none" aria-hidden="true">
        <line x2={length} y1={0.5} y2={0.5} />
        {lanes.map(({ side, seat, chances }) => (
          <polyline
            key={side}
            class={`seat-colour-${side}`}
            points={chances
              .map((chance) => `${chance.tick},${(1 - chanceFor(seat, chance)).toFixed(3)}`)
              .join(' ')}
          />
        ))}
      </svg>
      {lanes.flatMap(({ side, seat, clears }) =>
        highlightsOf(clears)
          .filter((highlight) => highlight.seat === seat)
          .map(({ tick, kind }) => (
            <span
              key={`${side} ${tick} ${kind}`}
              class={`mark ${kind} seat-colour-${side}`}
              style={{ left: `${(100 * tick) / length}%` }}
            />
          )),
      )}
    </div>
  );
}

function Clock({ session }: { session: CompareSession }): JSX.Element {
  return (
    <span class="score" translate={false}>
      {useComputed(() => formatTicks(session.tick.value)).value}
    </span>
  );
}

export function CompareScreen({ route }: { route: RouteTo<'compare'> }): JSX.Element {
  const { attempts, backToResult: onBack = back } = route;
  const [session] = useState(() => new CompareSession(attempts));
  useReplayAddress(attempts);
  useWakeLock(session.playing.value);
  useScreenLayer({ onBack });
  const [mine, other] = attempts[1].own && !attempts[0].own ? attempts.toReversed() : attempts;
  const { seed, goal } = mine.record.settings;
  return (
    <main class="stage-screen replay compare" ref={useFirstFocus<HTMLElement>('Side by side')}>
      <h1 class="visually-hidden">Two attempts side by side</h1>
      <Arena session={session}>
        {SEATS.map((side) => (
          <AttemptPanel key={side} session={session} attempt={attempts[side]} side={side} />
        ))}
        <div class="panel scoreboard">
          <span class="caption">Side by side · Round {session.roundIndex.value + 1}</span>
          <Clock session={session} />
          <Button icon="back" onClick={onBack}>
            Back
          </Button>
        </div>
        <div class="panel tools">
          <Button class="primary" onClick={() => playReplayAgain(mine, replace, other)}>
            {PLAY_AGAIN}
          </Button>
          <SeedButton seed={seed} />
        </div>
      </Arena>
      <PlaybackControls session={session}>
        <div class="timeline">
          <CompareChart session={session} />
          <Scrubber session={session} />
        </div>
        <p class="caption chart-key">
          {!isSolo(goal) && <span>A higher line is a better chance to win</span>}
          <MarkKey />
        </p>
      </PlaybackControls>
      <FailureDialog session={session} />
    </main>
  );
}

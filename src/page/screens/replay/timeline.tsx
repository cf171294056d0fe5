import type { JSX } from 'preact';
import { CHANCE_TICKS, chanceFor } from '../../../core/coach/chances';
import { formatChance } from '../../../core/coach/words';
import { formatTicks } from '../../../core/match/names';
import type { RoundAnalysis } from '../../../core/replay/analysis';
import { highlightsOf } from '../../../core/replay/analysis';
import { SEATS, type Seat } from '../../../core/rules/events';
import { activeSeats } from '../../../core/rules/round';
import { TICKS_PER_SECOND } from '../../../core/rules/timing';
import type { PlaybackSession } from './playback-session';
import type { ReplaySession } from './replay-session';

/**
 * Plots the chance of winning. The area below the curve is the first seat's chance, and the area above the second's.
 */
function ChanceChart({ analysis }: { analysis: RoundAnalysis }): JSX.Element {
  const { chances, turn, clears, playback } = analysis;
  const length = Math.max(1, playback.ticks);
  const curve = [...chances, ...chances.slice(-1).map(({ p1 }) => ({ tick: length, p1 }))]
    .map(({ tick, p1 }) => `${tick},${(1 - p1).toFixed(3)}`)
    .join(' ');
  const at = (tick: number): { left: string } => ({ left: `${(100 * tick) / length}%` });
  const label =
    chances.length > 0
      ? "Each seat's chance of winning over time, with fives and chains marked"
      : 'Fives and chains over time';
  return (
    <div class="chance-chart" role="img" aria-label={label}>
      {chances.length > 0 && (
        <svg viewBox={`0 0 ${length} 1`} preserveAspectRatio="none" aria-hidden="true">
          {SEATS.map((seat) => (
            <polygon
              key={seat}
              class={`seat-colour-${seat}`}
              points={`0,${1 - seat} ${curve} ${length},${1 - seat}`}
            />
          ))}
          <line x2={length} y1={0.5} y2={0.5} />
          <polyline points={curve} />
        </svg>
      )}
      {turn && <span class="mark turn" style={at((turn.from.tick + turn.to.tick) / 2)} />}
      {highlightsOf(clears).map(({ tick, seat, kind }) => (
        <span key={`${tick} ${seat} ${kind}`} class={`mark ${kind} seat-colour-${seat}`} style={at(tick)} />
      ))}
    </div>
  );
}

export function Scrubber({ session }: { session: PlaybackSession }): JSX.Element {
  const tick = session.tick.value;
  return (
    <input
      type="range"
      aria-label="Timeline"
      aria-valuetext={formatTicks(tick)}
      min={0}
      max={session.length}
      data-stride={TICKS_PER_SECOND}
      value={tick}
      onInput={({ currentTarget }) => session.seek(currentTarget.valueAsNumber)}
    />
  );
}

function ChanceNow({ session, seat }: { session: ReplaySession; seat: Seat }): JSX.Element | null {
  const { chances } = session.analysis.value;
  const chance = chances.at(Math.min(Math.floor(session.tick.value / CHANCE_TICKS), chances.length - 1));
  return chance ? <span class="chance-now">{formatChance(chanceFor(seat, chance))} to win</span> : null;
}

export function MarkKey(): JSX.Element {
  return (
    <>
      <span>
        <span class="mark five" /> five
      </span>
      <span>
        <span class="mark chain" /> chain
      </span>
    </>
  );
}

export function Timeline({
  session,
  names,
}: {
  session: ReplaySession;
  names: readonly string[];
}): JSX.Element {
  const analysis = session.analysis.value;
  return (
    <>
      <div class="timeline">
        <ChanceChart analysis={analysis} />
        <Scrubber session={session} />
      </div>
      <p class="caption chart-key">
        {activeSeats(session.record.settings.goal).map((seat) => (
          <span key={seat}>
            <span class={`swatch seat-colour-${seat}`} /> {names[seat]}{' '}
            <ChanceNow session={session} seat={seat} />
          </span>
        ))}
        {analysis.turn && (
          <span>
            <span class="mark turn" /> turning point
          </span>
        )}
        <MarkKey />
      </p>
    </>
  );
}

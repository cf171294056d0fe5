import type { JSX } from 'preact';
import { formatTicks } from '../../core/match/names';
import type { Survey } from '../../core/replay/survey';
import { CELLS, COLUMNS, MIN_COLUMN } from '../../core/rules/board';
import { activeSeats } from '../../core/rules/round';
import { TICKS_PER_SECOND } from '../../core/rules/timing';
import { Button } from '../components/button';
import { Select } from '../components/fields';
import { SPEEDS, type Viewer } from './viewer';

const FEWEST_MARBLES = COLUMNS * MIN_COLUMN;

function FillChart({ survey }: { survey: Survey }): JSX.Element {
  const { fill, highlights, playback } = survey;
  const length = Math.max(1, playback.ticks);
  return (
    <div
      class="fill-chart"
      role="img"
      aria-label="How full each board is over time, with fives and chains marked"
    >
      <svg viewBox={`0 0 ${length} ${CELLS - FEWEST_MARBLES}`} preserveAspectRatio="none" aria-hidden="true">
        {activeSeats(playback.round.goal).map((seat) => (
          <polyline
            key={seat}
            class={`seat-colour-${seat}`}
            points={fill.map(({ tick, marbles }) => `${tick},${CELLS - marbles[seat]}`).join(' ')}
          />
        ))}
      </svg>
      {highlights.map(({ tick, seat, kind }) => (
        <span
          key={`${tick} ${seat} ${kind}`}
          class={`mark ${kind} seat-colour-${seat}`}
          style={{ left: `${(100 * tick) / length}%` }}
        />
      ))}
    </div>
  );
}

function Scrubber({ viewer }: { viewer: Viewer }): JSX.Element {
  const tick = viewer.tick.value;
  return (
    <input
      type="range"
      aria-label="Timeline"
      aria-valuetext={formatTicks(tick)}
      min={0}
      max={viewer.survey.value.playback.ticks}
      data-stride={TICKS_PER_SECOND}
      value={tick}
      onInput={({ currentTarget }) => viewer.seek(currentTarget.valueAsNumber)}
    />
  );
}

export function Transport({ viewer, names }: { viewer: Viewer; names: readonly string[] }): JSX.Element {
  const playing = viewer.playing.value;
  const { rounds, settings } = viewer.record;
  const setSpeed = (speed: number): void => {
    viewer.speed.value = speed;
  };
  return (
    <div class="panel transport">
      <div class="row tight transport-buttons">
        <Button icon="previous" label="Previous key" onClick={() => viewer.stepBack()} />
        <Button
          icon={playing ? 'pause' : 'play'}
          label={playing ? 'Pause' : 'Play'}
          class="primary"
          first
          onClick={() => viewer.togglePlay()}
        />
        <Button icon="next" label="Next key" onClick={() => viewer.stepForward()} />
        <Select
          label="Speed"
          options={SPEEDS}
          describe={(speed) => `${speed}×`}
          value={viewer.speed.value}
          onChange={setSpeed}
        />
        {rounds.length > 1 && (
          <Select
            label="Round"
            options={rounds.map((_, index) => index)}
            describe={(index) => `Round ${index + 1}`}
            value={viewer.roundIndex.value}
            onChange={(index) => viewer.openRound(index)}
          />
        )}
      </div>
      <div class="timeline">
        <FillChart survey={viewer.survey.value} />
        <Scrubber viewer={viewer} />
      </div>
      <p class="caption chart-key">
        {viewer.demonstration.value ? (
          <span class="accent" role="status">
            Showing better keys. Play returns to the match.
          </span>
        ) : (
          <>
            {activeSeats(settings.goal).map((seat) => (
              <span key={seat}>
                <span class={`swatch seat-colour-${seat}`} /> {names[seat]}
              </span>
            ))}
            <span>
              <span class="mark five" /> five
            </span>
            <span>
              <span class="mark chain" /> chain
            </span>
          </>
        )}
      </p>
    </div>
  );
}

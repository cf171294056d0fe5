import type { JSX } from 'preact';
import { Button } from '../../ui/button';
import { Select } from '../../ui/fields';
import { type ReplaySession, SPEEDS } from './replay-session';
import { Timeline } from './timeline';

export function PlaybackControls({
  viewer,
  names,
}: {
  viewer: ReplaySession;
  names: readonly string[];
}): JSX.Element {
  const playing = viewer.playing.value;
  const { rounds } = viewer.record;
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
      <Timeline viewer={viewer} names={names} />
    </div>
  );
}

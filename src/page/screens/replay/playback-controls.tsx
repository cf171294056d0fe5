import type { JSX } from 'preact';
import { Button } from '../../ui/button';
import { Select } from '../../ui/fields';
import { type ReplaySession, SPEEDS } from './replay-session';
import { Timeline } from './timeline';

export function PlaybackControls({
  session,
  names,
}: {
  session: ReplaySession;
  names: readonly string[];
}): JSX.Element {
  const playing = session.playing.value;
  const { rounds } = session.record;
  const setSpeed = (speed: number): void => {
    session.speed.value = speed;
  };
  return (
    <div class="panel playback-controls">
      <div class="row tight playback-buttons">
        <Button icon="previous" label="Previous key" onClick={() => session.stepBack()} />
        <Button
          icon={playing ? 'pause' : 'play'}
          label={playing ? 'Pause' : 'Play'}
          class="primary"
          first
          onClick={() => session.togglePlay()}
        />
        <Button icon="next" label="Next key" onClick={() => session.stepForward()} />
        <Select
          label="Speed"
          options={SPEEDS}
          describe={(speed) => `${speed}×`}
          value={session.speed.value}
          onChange={setSpeed}
        />
        {rounds.length > 1 && (
          <Select
            label="Round"
            options={rounds.map((_, index) => index)}
            describe={(index) => `Round ${index + 1}`}
            value={session.roundIndex.value}
            onChange={(index) => session.openRound(index)}
          />
        )}
      </div>
      <Timeline session={session} names={names} />
    </div>
  );
}

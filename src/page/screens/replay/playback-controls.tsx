import type { ComponentChildren, JSX } from 'preact';
import { Button } from '../../ui/button';
import { Select } from '../../ui/fields';
import { type PlaybackSession, SPEEDS } from './playback-session';

interface Props {
  session: PlaybackSession;
  /** The timeline, and the key to its marks. */
  children: ComponentChildren;
}

export function PlaybackControls({ session, children }: Props): JSX.Element {
  const playing = session.playing.value;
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
        {session.roundCount > 1 && (
          <Select
            label="Round"
            options={Array.from({ length: session.roundCount }, (_, index) => index)}
            describe={(index) => `Round ${index + 1}`}
            value={session.roundIndex.value}
            onChange={(index) => session.openRound(index)}
          />
        )}
      </div>
      {children}
    </div>
  );
}

import type { JSX } from 'preact';
import { playJingle } from '../audio/sounds';
import { prefer, preferences, VOLUME } from '../storage/preferences';
import { Slider, Toggle } from './fields';

export function VolumeFields(): JSX.Element {
  const { effectsVolume, musicVolume, muted } = preferences.value;
  const setEffects = (volume: number): void => {
    prefer({ effectsVolume: volume });
    playJingle('count');
  };
  return (
    <>
      <Slider
        label="Effects"
        range={VOLUME}
        step={5}
        value={effectsVolume}
        text={`${effectsVolume}%`}
        onChange={setEffects}
      />
      <Slider
        label="Music"
        range={VOLUME}
        step={5}
        value={musicVolume}
        text={`${musicVolume}%`}
        onChange={(volume) => prefer({ musicVolume: volume })}
      />
      <Toggle label="Mute" value={muted} onChange={(value) => prefer({ muted: value })} />
    </>
  );
}

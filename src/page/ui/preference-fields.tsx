import type { JSX } from 'preact';
import type { Preferences } from '../../core/formats/formats';
import { playJingle } from '../platform/audio/sounds';
import { prefer, preferences, toggleMute, VOLUME } from '../platform/storage/preferences';
import { canVibrate } from '../platform/vibration';
import { Button } from './button';
import { type FieldProps, Slider, Toggle } from './fields';

/** The props of a field that shows and sets a preference. */
export function preference<Name extends keyof Preferences>(
  name: Name,
): Omit<FieldProps<Preferences[Name]>, 'label'> {
  return { value: preferences.value[name], onChange: (value) => prefer({ [name]: value }) };
}

export function VolumeSliders(): JSX.Element {
  const effects = preference('effectsVolume');
  const tryOut = (volume: number): void => {
    effects.onChange(volume);
    playJingle('count');
  };
  return (
    <>
      <Slider label="Effects" range={VOLUME} step={5} unit="%" value={effects.value} onChange={tryOut} />
      <Slider label="Music" range={VOLUME} step={5} unit="%" {...preference('musicVolume')} />
    </>
  );
}

export function SoundSwitches(): JSX.Element {
  return (
    <>
      <Toggle label="Mute" {...preference('muted')} />
      {canVibrate() && <Toggle label="Vibration" {...preference('vibration')} />}
    </>
  );
}

export function MuteButton(): JSX.Element {
  const { muted } = preferences.value;
  return (
    <Button icon={muted ? 'muted' : 'sound'} pressed={muted} onClick={toggleMute}>
      Mute
    </Button>
  );
}

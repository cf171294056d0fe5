import type { JSX } from 'preact';
import { capitalised } from '../../../core/common/words';
import { notify } from '../../platform/notices';
import { REPEAT_DELAY_MS, REPEAT_RATE_MS } from '../../platform/storage/preferences';
import { Button } from '../../ui/button';
import { Choice, Slider } from '../../ui/fields';
import { preference, SoundSwitches, VolumeSliders } from '../../ui/preference-fields';
import { Card, Screen } from '../../ui/screen';
import { DataCard } from './data-card';
import { Rebinding } from './rebinding';

const SYSTEM_CHOICE = { options: ['system', 'on', 'off'] as const, describe: capitalised };

function toggleFullScreen(): void {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  change.catch(() => notify('The browser refused full screen.'));
}

export function SettingsScreen(): JSX.Element {
  return (
    <Screen title="Settings">
      <div class="columns three">
        <div class="stack">
          <Card title="Sound">
            <VolumeSliders />
            <SoundSwitches />
          </Card>
          <Card title="Display">
            <Choice label="Reduced motion" {...SYSTEM_CHOICE} {...preference('reducedMotion')} />
            <Choice label="High contrast" {...SYSTEM_CHOICE} {...preference('highContrast')} />
            {document.fullscreenEnabled && (
              <Button icon="expand" onClick={toggleFullScreen}>
                Full screen
              </Button>
            )}
          </Card>
        </div>
        <Card title="Controls">
          <Rebinding />
        </Card>
        <div class="stack">
          <Card title="Key repeat">
            <Slider
              label="Starts after"
              range={REPEAT_DELAY_MS}
              step={10}
              unit=" ms"
              {...preference('repeatDelayMs')}
            />
            <Slider
              label="Repeats every"
              range={REPEAT_RATE_MS}
              step={10}
              unit=" ms"
              {...preference('repeatRateMs')}
            />
          </Card>
          <DataCard />
        </div>
      </div>
    </Screen>
  );
}

import type { JSX } from 'preact';
import { messageOf } from '../../core/common/input-error';
import { Button } from '../components/button';
import { Choice, FileButton, Slider } from '../components/fields';
import { Card, Screen } from '../components/screen';
import { VolumeFields } from '../components/volume-fields';
import { notify } from '../shell/notices';
import { utcDate } from '../shell/seeds';
import { download } from '../shell/share';
import { exportBackup, importBackup } from '../storage/backup';
import { prefer, preferences, REPEAT_DELAY_MS, REPEAT_RATE_MS } from '../storage/preferences';
import { Rebinding } from './rebinding';

const SYSTEM_OPTIONS = ['system', 'on', 'off'] as const;
const SYSTEM_NAMES = { system: 'System', on: 'On', off: 'Off' };

function toggleFullScreen(): void {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  change.catch(() => notify('The browser refused full screen.'));
}

const importFile = (file: File): Promise<void> =>
  importBackup(file).then(notify, (error: unknown) => notify(messageOf(error), 'problem'));

export function SettingsScreen(): JSX.Element {
  const { reducedMotion, highContrast, repeatDelayMs, repeatRateMs } = preferences.value;
  return (
    <Screen title="Settings">
      <div class="columns three">
        <div class="stack">
          <Card title="Sound">
            <VolumeFields />
          </Card>
          <Card title="Display">
            <Choice
              label="Reduced motion"
              options={SYSTEM_OPTIONS}
              describe={(name) => SYSTEM_NAMES[name]}
              value={reducedMotion}
              onChange={(value) => prefer({ reducedMotion: value })}
            />
            <Choice
              label="High contrast"
              options={SYSTEM_OPTIONS}
              describe={(name) => SYSTEM_NAMES[name]}
              value={highContrast}
              onChange={(value) => prefer({ highContrast: value })}
            />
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
              value={repeatDelayMs}
              text={`${repeatDelayMs} ms`}
              onChange={(value) => prefer({ repeatDelayMs: value })}
            />
            <Slider
              label="Repeats every"
              range={REPEAT_RATE_MS}
              step={10}
              value={repeatRateMs}
              text={`${repeatRateMs} ms`}
              onChange={(value) => prefer({ repeatRateMs: value })}
            />
          </Card>
          <Card title="Your data">
            <p class="caption">
              Settings, progress and replays stay in this browser. An import takes the file’s settings, and
              adds its progress and replays to yours.
            </p>
            <div class="row">
              <Button
                icon="download"
                onClick={async () => download(`lose-your-marble ${utcDate()}`, await exportBackup())}
              >
                Export
              </Button>
              <FileButton onPick={importFile}>Import</FileButton>
            </div>
          </Card>
        </div>
      </div>
    </Screen>
  );
}

import type { JSX } from 'preact';
import { SPECIAL_KINDS } from '../../core/rules/specials';
import { Button } from '../components/button';
import { ControlsLegend, Kbd } from '../components/controls-legend';
import { Toggle } from '../components/fields';
import { Dialog } from '../components/screen';
import { SpecialNote } from '../components/specials';
import { VolumeFields } from '../components/volume-fields';
import { keySetOf } from '../input/seat-controls';
import { exitOf, go, play } from '../shell/navigation';
import { prefer, preferences } from '../storage/preferences';
import type { Session } from './session';
import { HintGoal, StepSliders } from './tools';

export function PauseDialog({ session }: { session: Session }): JSX.Element {
  const { request, humans, match } = session;
  const held: string[] = match.settings.specials.flat();
  const specials = SPECIAL_KINDS.filter((kind) => held.includes(kind === 'stone' ? 'refugee' : kind));
  return (
    <Dialog title="Paused" class="wide">
      <div class="columns">
        <div class="stack">
          <Button class="primary large" icon="play" first back onClick={() => session.setPaused(false)}>
            Resume
          </Button>
          <Button onClick={() => play(request.takeOver && !request.campaign ? request : session.rematch())}>
            Start again
          </Button>
          <Button class="leaves" onClick={() => go(exitOf(request))}>
            Quit
          </Button>
          <StepSliders session={session} />
          {humans.map((seat) => (
            <ControlsLegend key={seat} set={keySetOf(humans, seat)} />
          ))}
          <p class="caption for-keys">
            <Kbd slot="command.hint" /> hints <Kbd slot="command.thinking" /> thinking{' '}
            <Kbd slot="command.mute" /> mute
          </p>
        </div>
        <div class="stack">
          <VolumeFields />
          {humans.length > 0 && (
            <Toggle label="Hints" value={session.hints.on.value} onChange={() => session.run('hint')} />
          )}
          {session.hints.on.value && <HintGoal />}
          {session.bots.length > 0 && (
            <Toggle
              label="Show thinking"
              value={preferences.value.showThinking}
              onChange={(showThinking) => prefer({ showThinking })}
            />
          )}
          {specials.map((kind) => (
            <SpecialNote key={kind} kind={kind} />
          ))}
        </div>
      </div>
    </Dialog>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../components/button';
import { ControlsLegend, Kbd } from '../components/controls-legend';
import { Toggle } from '../components/fields';
import { preference, VolumeFields } from '../components/preference-fields';
import { Confirm, Dialog } from '../components/screen';
import { SpecialNotes } from '../components/specials';
import { keySetOf } from '../input/seat-controls';
import { exitOf, go, play } from '../shell/navigation';
import { ifSaving } from '../storage/save';
import type { OpenMatch } from './modes';
import { HintGoal, StepSliders } from './tools';

export function PauseDialog({ open }: { open: OpenMatch }): JSX.Element {
  const { request, session } = open;
  const { flow, humans, match } = session;
  const [asking, setAsking] = useState(false);
  const restart = (): void => play(request.kind === 'branched' ? request : open.rematch());
  // Another player's match, or a campaign's saved level, goes with it.
  const costly = humans.length > 1 || request.campaign !== undefined;
  return (
    <Dialog title="Paused" class="wide">
      <div class="columns">
        <div class="stack">
          <Button class="primary large" icon="play" first back onClick={() => flow.setPaused(false)}>
            Resume
          </Button>
          <StepSliders session={session} />
          {session.tunable.length > 0 && (
            <p class="caption for-keys">
              <Kbd slot="command.faster" /> faster <Kbd slot="command.slower" /> slower
            </p>
          )}
          <Button onClick={costly ? () => setAsking(true) : restart}>Start again</Button>
          <Button browserBack onClick={() => go(exitOf(request))}>
            Quit
          </Button>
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
          {flow.bots.length > 0 && <Toggle label="Show thinking" {...preference('showThinking')} />}
          <SpecialNotes held={match.settings.specials.flat()} />
        </div>
      </div>
      {asking && (
        <Confirm
          title="Start this match again?"
          action="Start again"
          onConfirm={restart}
          onClose={() => setAsking(false)}
        >
          The score goes back to nothing. {ifSaving('The match so far stays in Replays.')}
        </Confirm>
      )}
    </Dialog>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { HUMAN } from '../../core/match/settings';
import { LESSONS } from '../../core/tutorial/lessons';
import { Arena } from '../arena/arena';
import { FailureDialog } from '../arena/failure';
import { SeatPanel } from '../arena/seat-panel';
import { Button } from '../components/button';
import { ControlsLegend } from '../components/controls-legend';
import { Face } from '../components/face';
import { Dialog, useFirstFocus } from '../components/screen';
import { quickPlay } from '../menus/quick-play';
import { go } from '../shell/navigation';
import { markTutorialSeen } from '../storage/progress';
import { Tutorial } from './tutorial';

export function TutorialScreen(): JSX.Element {
  const [tutorial] = useState(() => {
    markTutorialSeen();
    return new Tutorial();
  });
  const index = tutorial.lessonIndex.value;
  const status = tutorial.status.value;
  const { title, task, praise } = LESSONS[index];
  const text = {
    trying: task,
    strayed: 'Not quite. Here it is again: follow the green arrow.',
    passed: praise,
    finished: praise,
  };
  const leave = (): void => go({ name: 'title' });
  return (
    <main class="stage-screen" ref={useFirstFocus<HTMLElement>('Tutorial')}>
      <Arena show={tutorial} input={tutorial.input} class="tutorial">
        <SeatPanel show={tutorial} seat={0} name="You" players={[HUMAN]} />
        <div class={`panel lesson ${status}`} aria-live="polite">
          <span class="caption">
            Lesson {index + 1} of {LESSONS.length}
          </span>
          <h1 tabIndex={-1}>{title}</h1>
          <p>{text[status]}</p>
        </div>
        <div class="panel tools">
          <ControlsLegend set="solo" />
          <Button back onClick={leave}>
            Skip
          </Button>
        </div>
      </Arena>
      {status === 'finished' && (
        <Dialog title="You are ready" class="unasked" art={<Face player={HUMAN} mood="happy" />}>
          <p>
            Your matches land on the other board, and dashed rings show where. Whoever runs out of room loses
            the round.
          </p>
          <Button class="primary large" icon="play" first onClick={quickPlay}>
            Play
          </Button>
          <Button back onClick={leave}>
            Menu
          </Button>
        </Dialog>
      )}
      <FailureDialog show={tutorial} />
    </main>
  );
}

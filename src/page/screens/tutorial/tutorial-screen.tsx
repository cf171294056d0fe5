import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { TUTORIAL } from '../../../core/exercise/tutorial';
import { HUMAN } from '../../../core/match/settings';
import { back } from '../../platform/navigation/route-stack';
import { markTutorialSeen } from '../../platform/storage/progress';
import { Button } from '../../ui/button';
import { ControlsLegend } from '../../ui/controls-legend';
import { Dialog } from '../../ui/dialog';
import { LessonScreen } from '../../ui/exercise/lesson-screen';
import { Face } from '../../ui/face';
import { playEvenMatch } from '../match/play-now';
import { TutorialSession } from './tutorial-session';

function Finished(): JSX.Element {
  return (
    <Dialog title="You are ready" class="unasked" art={<Face player={HUMAN} mood="happy" />} onBack={back}>
      <p>
        Your matches land on the other board, and dashed rings show where. Whoever runs out of room loses the
        round.
      </p>
      <Button class="primary large" icon="play" first onClick={playEvenMatch}>
        Play
      </Button>
      <Button onClick={back}>Menu</Button>
    </Dialog>
  );
}

export function TutorialScreen(): JSX.Element {
  const [session] = useState(() => {
    markTutorialSeen();
    return new TutorialSession();
  });
  const index = session.stepIndex.value;
  const { verdict } = session.state.value;
  const { task, praise } = TUTORIAL[index];
  const replies = { strayed: 'Not quite. Here it is again: follow the green arrow.', passed: praise };
  return (
    <>
      <LessonScreen
        session={session}
        title="Tutorial"
        caption={`Lesson ${index + 1} of ${TUTORIAL.length}`}
        heading={session.exercise.goal}
        text={verdict === null ? task : replies[verdict]}
        mood={verdict}
        onBack={back}
      >
        <ControlsLegend set="solo" />
        <Button onClick={back}>Skip</Button>
      </LessonScreen>
      {session.finished.value && <Finished />}
    </>
  );
}

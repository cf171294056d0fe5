import type { Remote } from 'comlink';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { workedExample } from '../../../core/learn/generator';
import { TOPICS, type Topic } from '../../../core/learn/topics';
import type { Ruleset } from '../../../core/rules/ruleset';
import { back, replace } from '../../platform/navigation/route-stack';
import type { RouteTo } from '../../platform/navigation/routes';
import { freshId } from '../../platform/random';
import { preferences } from '../../platform/storage/preferences';
import { markTutorialSeen, progress } from '../../platform/storage/progress';
import { useJob } from '../../platform/workers/use-job';
import { ChainDiagram } from '../../ui/diagram/chain-diagram';
import { Choices } from '../../ui/exercise/choices';
import type { Action } from '../../ui/exercise/exercise-controls';
import { ExerciseScreen } from '../../ui/exercise/exercise-screen';
import { ExerciseSession } from '../../ui/exercise/exercise-session';
import { Waiting } from '../../ui/waiting';
import { playEvenMatch } from '../match/play-now';
import { learnWorker } from './learn-worker';
import type { LearnJobs } from './worker';

const solvedIn = ({ id }: Topic): number => progress.value.topics[id] ?? 0;

/** Opens on the worked example. A fresh board counts once it is solved, with help or without. */
function openTopic(topic: Topic, ruleset: Ruleset): ExerciseSession {
  markTutorialSeen();
  const session = new ExerciseSession(workedExample(topic, ruleset), {
    onVerdict({ missed }) {
      if (missed === null)
        progress.update(({ topics }) => ({ topics: { ...topics, [topic.id]: (topics[topic.id] ?? 0) + 1 } }));
    },
  });
  session.show();
  return session;
}

/** One lesson of Learn: its worked example, and then as many fresh boards as the player likes. */
export function TopicScreen({ route: { index } }: { route: RouteTo<'topic'> }): JSX.Element {
  const topic = TOPICS[index];
  const [{ ruleset }] = useState(preferences.peek());
  const [session] = useState(() => openTopic(topic, ruleset));
  const [example] = useState(session.exercise);
  const [hasWatched, setWatched] = useState(false);
  // The next board is always generated ahead, while the player is busy with the one before it.
  const [ahead, setAhead] = useState({ number: solvedIn(topic), seed: freshId() });
  const next = useJob(learnWorker, ahead.seed, (jobs: Remote<LearnJobs>) =>
    jobs.generateExercise(index, ahead.number, ruleset, ahead.seed),
  );
  const [isWaiting, setWaiting] = useState(false);
  useLayoutEffect(() => {
    if (!isWaiting || next.result === null) return;
    session.restart(next.result, topic.isGuided && ahead.number === 0 ? 'key' : 'off');
    setAhead({ number: ahead.number + 1, seed: freshId() });
    setWaiting(false);
  }, [isWaiting, next.result]);

  const boards = topic.pars.length;
  const isPassed = session.state.value.verdict?.missed === null;
  // A board is counted at its last key, but is not shown as counted until its chain has run.
  const [solved, setSolved] = useState(solvedIn(topic));
  useLayoutEffect(() => setSolved(solvedIn(topic)), [isPassed]);
  const isExample = session.exercise === example;
  const deal = (text: string): Action => ({ text, icon: 'forward', run: () => setWaiting(true) });
  const watch = (text: string): Action => ({
    text,
    icon: 'play',
    run() {
      session.demonstrate();
      setWatched(true);
    },
  });
  const onward: Action =
    index + 1 < TOPICS.length
      ? { text: 'Next lesson', icon: 'next', run: () => replace({ name: 'topic', index: index + 1 }) }
      : { text: 'On to the puzzles', icon: 'puzzle', run: back };
  const play: Action = { text: 'Play a match', icon: 'play', run: playEvenMatch };
  const waiting = isWaiting && <Waiting job={next} />;

  function choices(): JSX.Element | null {
    if (isExample)
      return hasWatched ? (
        <Choices first={deal('Your turn')} others={[watch('Watch again')]}>
          {waiting}
        </Choices>
      ) : (
        <Choices first={watch('Watch')} others={[deal('Your turn')]}>
          {waiting}
        </Choices>
      );
    if (!isPassed) return null;
    const isDone = solved >= boards;
    return (
      <Choices
        unasked
        first={isDone ? onward : deal('Next board')}
        others={isDone ? [deal('One more'), play] : []}
      >
        <h2>{solved === boards ? 'Lesson done!' : 'Well done!'}</h2>
        {waiting}
      </Choices>
    );
  }

  const badge = (
    <p class="panel header-note">
      {Math.min(solved, boards)} of {boards} <span class="caption">boards</span>
    </p>
  );
  const picture = topic.task.shape && !isExample && (
    <ChainDiagram position={example.position} keys={example.solution} />
  );
  return (
    <ExerciseScreen
      {...{ session, badge }}
      title={`Lesson ${index + 1}`}
      heading={isExample ? `Example: ${topic.title}` : undefined}
      text={topic.tip}
      explanation={isExample ? topic.explain(ruleset) : undefined}
      footer={picture}
      offersSolution
      choices={choices()}
    />
  );
}

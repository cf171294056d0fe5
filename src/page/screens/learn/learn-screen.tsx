import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { workedExample } from '../../../core/learn/generator';
import { isFinished, TOPICS } from '../../../core/learn/topics';
import { cameBackFrom, push } from '../../platform/navigation/route-stack';
import { preferences } from '../../platform/storage/preferences';
import { progress } from '../../platform/storage/progress';
import { Button } from '../../ui/button';
import { ChainDiagram } from '../../ui/diagram/chain-diagram';
import { Icon } from '../../ui/icon';
import { preference } from '../../ui/preference-fields';
import { RulesetChoice } from '../../ui/ruleset-choice';
import { Screen } from '../../ui/screen';
import { MistakesCard } from './mistakes-card';
import { firstUnsolved, PuzzleList } from './puzzle-list';
import './learn-screen.css';

function TopicTile({ index, first }: { index: number; first: boolean }): JSX.Element {
  const topic = TOPICS[index];
  const isDone = isFinished(topic, progress.value.topics);
  const { position, solution } = workedExample(topic, preferences.value.ruleset);
  return (
    <Button class={isDone ? 'strong' : ''} first={first} onClick={() => push({ name: 'topic', index })}>
      <span class="thumbnail" aria-hidden="true">
        <ChainDiagram position={position} keys={solution} reach={1} />
      </span>
      <span>
        {index + 1}. {topic.title}
      </span>
      {isDone && (
        <span class="finished" role="img" aria-label="done">
          <Icon name="check" />
        </span>
      )}
    </Button>
  );
}

/** The one entry to the lessons, the player's own mistakes, the free board and the puzzles. */
export function LearnScreen(): JSX.Element {
  const unfinished = TOPICS.filter((topic) => !isFinished(topic, progress.value.topics));
  const left = cameBackFrom();
  // The focus goes to what the player has just left, or else to the next thing to do.
  const hasJustFinished =
    left?.name === 'topic' && left.index === TOPICS.length - 1 && unfinished.length === 0;
  const from = hasJustFinished ? null : left;
  const nextTopic = from === null && unfinished.length > 0 ? TOPICS.indexOf(unfinished[0]) : null;
  const firstTopic = from?.name === 'topic' ? from.index : nextTopic;
  const nextPuzzle = from === null && unfinished.length === 0 ? firstUnsolved() : undefined;
  useEffect(() => {
    document.activeElement?.scrollIntoView({ block: 'nearest' });
  }, []);
  return (
    <Screen title="Learn" class="learn" actions={<RulesetChoice brief {...preference('ruleset')} />}>
      <section class="card grade">
        <h2>
          Lessons{' '}
          <span class="caption">
            {TOPICS.length - unfinished.length} of {TOPICS.length} done
          </span>
        </h2>
        <div class="topics button-grid">
          {TOPICS.map(({ id }, index) => (
            <TopicTile key={id} index={index} first={index === firstTopic} />
          ))}
        </div>
      </section>
      <div class="columns">
        <MistakesCard first={from?.name === 'mistake'} />
        <section class="card learn-offer">
          <Icon name="pencil" />
          <div>
            <h2>Free board</h2>
            <p class="caption">Try anything, with no clock. See what a match would set off, and undo it.</p>
          </div>
          <Button
            class="strong"
            first={from?.name === 'free-board'}
            onClick={() => push({ name: 'free-board' })}
          >
            Open a board
          </Button>
        </section>
      </div>
      <PuzzleList first={from?.name === 'puzzle' ? from.puzzle : nextPuzzle} />
    </Screen>
  );
}

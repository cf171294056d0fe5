import type { ComponentChildren, JSX } from 'preact';
import { EXAMPLE_POSITION } from '../../../core/lab/bench';
import { GUIDE_POSITION } from '../../../core/lab/guide';
import { cameBackFrom, push } from '../../platform/navigation/route-stack';
import { Button } from '../../ui/button';
import { BoardDiagram } from '../../ui/diagram/board-diagram';
import { Icon } from '../../ui/icon';
import { Screen } from '../../ui/screen';

interface Tool {
  name: 'heuristic' | 'guide' | 'bench' | 'experiments';
  title: string;
  blurb: string;
  action: string;
  picture: ComponentChildren;
}

const TOOLS: Tool[] = [
  {
    name: 'heuristic',
    title: 'Write a heuristic',
    blurb: 'The opponent guesses with 25 − 5x. Write a better formula, see it scored, and play against it.',
    action: 'Write a formula',
    picture: (
      <span class="big-formula" aria-hidden="true">
        h = ?
      </span>
    ),
  },
  {
    name: 'guide',
    title: 'How A* thinks',
    blurb: 'Six short steps show how the opponent finds its keys, and why it can miss the best.',
    action: 'Start the guide',
    picture: <BoardDiagram board={GUIDE_POSITION.board} reach={2} />,
  },
  {
    name: 'bench',
    title: 'Marble bench',
    blurb: 'Run three searches on any board, and watch each tree grow.',
    action: 'Open the bench',
    picture: <BoardDiagram board={EXAMPLE_POSITION.board} reach={2} />,
  },
  {
    name: 'experiments',
    title: 'Experiments',
    blurb: 'Vary a bot’s delay, depth cap or formula, or two of them at once, and plot what happens.',
    action: 'Open experiments',
    picture: <Icon name="chart" />,
  },
];

export function LabScreen(): JSX.Element {
  const last = cameBackFrom()?.name ?? TOOLS[0].name;
  return (
    <Screen title="Lab" class="lab">
      <div class="columns">
        {TOOLS.map(({ name, title, blurb, action, picture }) => (
          <section key={name} class="card lab-tool">
            <div class="tool-picture">{picture}</div>
            <div class="stack">
              <h2>{title}</h2>
              <p>{blurb}</p>
              <Button
                class={name === 'heuristic' ? 'primary' : 'strong'}
                first={last === name}
                onClick={() => push({ name })}
              >
                {action}
              </Button>
            </div>
          </section>
        ))}
      </div>
      <Button
        icon="puzzle"
        class="classics-link"
        first={last === 'classics'}
        onClick={() => push({ name: 'classics' })}
      >
        Four classic searches
      </Button>
    </Screen>
  );
}

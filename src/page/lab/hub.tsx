import type { JSX } from 'preact';
import { CLASSICS, type ClassicName } from '../../core/classics/classics';
import { EXAMPLE_POSITION } from '../../core/lab/bench';
import { piecesAfter } from '../../core/rules/pieces';
import { Button } from '../components/button';
import { Icon } from '../components/icon';
import { LiveBoard } from '../components/live-board';
import { Screen } from '../components/screen';
import { go } from '../shell/navigation';
import { CATALOGUE } from './classics/catalogue';
import { GridView } from './parts/grid-view';

export type Exhibit = 'bench' | ClassicName;

/** The paper's magic square is blank, so its picture has some of the solution filled in. */
const PICTURED_SQUARE = CLASSICS.magicSquare.read('2.6/.5./4.8');

function Picture({ name }: { name: ClassicName }): JSX.Element {
  const { example, lookOf } = CLASSICS[name];
  const grid = name === 'magicSquare' ? PICTURED_SQUARE : example;
  return (
    <div class={`grid-stage ${name}`} aria-hidden="true">
      <GridView label={CATALOGUE[name].title} size={grid} looks={grid.cells.map(lookOf)} />
    </div>
  );
}

interface Props {
  /** The exhibit that takes the focus. */
  last: Exhibit;
  onOpen(exhibit: Exhibit): void;
  onBack(): void;
}

export function Hub({ last, onOpen, onBack }: Props): JSX.Element {
  return (
    <Screen title="Lab" class="lab" onBack={onBack}>
      <div class="exhibits">
        <section class="card exhibit featured">
          <LiveBoard board={piecesAfter(EXAMPLE_POSITION.board)} reach={2} />
          <div class="stack">
            <h2>Marble bench</h2>
            <p>See how the opponent thinks. Run three searches on any board, and watch each tree grow.</p>
            <Button class="primary" icon="flask" first={last === 'bench'} onClick={() => onOpen('bench')}>
              Open the bench
            </Button>
          </div>
        </section>
        <section class="card exhibit featured">
          <Icon name="chart" />
          <div class="stack">
            <h2>Experiments</h2>
            <p>Can you better the paper’s 25 − 5x? Vary a bot’s weight, depth cap or delay, and plot it.</p>
            <Button class="primary" icon="chart" onClick={() => go({ name: 'experiments' })}>
              Open experiments
            </Button>
          </div>
        </section>
        <h2 class="exhibits-heading">Four classic searches</h2>
        {(Object.keys(CLASSICS) as ClassicName[]).map((name) => (
          <section key={name} class="card exhibit">
            <Picture name={name} />
            <Button class="strong" first={last === name} onClick={() => onOpen(name)}>
              {CATALOGUE[name].title}
            </Button>
            <p class="caption">{CATALOGUE[name].blurb}</p>
          </section>
        ))}
      </div>
    </Screen>
  );
}

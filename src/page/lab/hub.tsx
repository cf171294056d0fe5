import type { JSX } from 'preact';
import { CLASSICS, type ClassicName } from '../../core/classics/classics';
import { EXAMPLE_POSITION } from '../../core/lab/bench';
import { piecesAfter } from '../../core/rules/pieces';
import { Button } from '../components/button';
import { LiveBoard } from '../components/live-board';
import { Screen } from '../components/screen';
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
            <p>
              See how the opponent thinks. Set up any board, run three searches on it side by side, and watch
              each one’s tree grow a node at a time.
            </p>
            <Button class="primary" icon="flask" first={last === 'bench'} onClick={() => onOpen('bench')}>
              Open the bench
            </Button>
          </div>
        </section>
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

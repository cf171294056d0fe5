import type { JSX } from 'preact';
import { CLASSICS, type ClassicName } from '../../../core/classics/classics';
import { EXAMPLE_POSITION } from '../../../core/lab/bench';
import { cameBackFrom, push } from '../../platform/navigation/route-stack';
import { Button } from '../../ui/button';
import { BoardDiagram } from '../../ui/diagram/board-diagram';
import { Icon } from '../../ui/icon';
import { Screen } from '../../ui/screen';
import { CATALOGUE } from './classics/catalogue';
import { GridView } from './parts/grid-view';

/** The example magic square is blank, so its picture has some of the solution filled in. */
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

export function LabScreen(): JSX.Element {
  const left = cameBackFrom();
  const last = left?.name === 'classic' ? left.classic : 'bench';
  return (
    <Screen title="Lab" class="lab">
      <div class="exhibits">
        <section class="card exhibit featured">
          <BoardDiagram board={EXAMPLE_POSITION.board} reach={2} />
          <div class="stack">
            <h2>Marble bench</h2>
            <p>See how the opponent thinks. Run three searches on any board, and watch each tree grow.</p>
            <Button
              class="primary"
              icon="flask"
              first={last === 'bench'}
              onClick={() => push({ name: 'bench' })}
            >
              Open the bench
            </Button>
          </div>
        </section>
        <section class="card exhibit featured">
          <Icon name="chart" />
          <div class="stack">
            <h2>Experiments</h2>
            <p>Can you better the paper’s 25 − 5x? Vary a bot’s weight, depth cap or delay, and plot it.</p>
            <Button class="primary" icon="chart" onClick={() => push({ name: 'experiments' })}>
              Open experiments
            </Button>
          </div>
        </section>
        <h2 class="exhibits-heading">Four classic searches</h2>
        {(Object.keys(CLASSICS) as ClassicName[]).map((name) => (
          <section key={name} class="card exhibit">
            <Picture name={name} />
            <Button
              class="strong"
              first={last === name}
              onClick={() => push({ name: 'classic', classic: name })}
            >
              {CATALOGUE[name].title}
            </Button>
            <p class="caption">{CATALOGUE[name].blurb}</p>
          </section>
        ))}
      </div>
    </Screen>
  );
}

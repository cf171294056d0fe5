import type { JSX } from 'preact';
import { CLASSICS, type ClassicName } from '../../../../core/classics/classics';
import { cameBackFrom, push } from '../../../platform/navigation/route-stack';
import { Button } from '../../../ui/button';
import { Screen } from '../../../ui/screen';
import { GridView } from '../parts/grid-view';
import { CATALOGUE } from './catalogue';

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

export function ClassicsScreen(): JSX.Element {
  const left = cameBackFrom();
  const last = left?.name === 'classic' ? left.classic : 'maze';
  return (
    <Screen title="Four classic searches" class="lab">
      <div class="exhibits">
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

import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Move } from '../../../../core/classics/classic';
import { CLASSICS } from '../../../../core/classics/classics';
import { writeGrid } from '../../../../core/classics/grid';
import { inputErrorOf } from '../../../../core/common/fault';
import type { RouteTo } from '../../../platform/navigation/routes';
import { Choice } from '../../../ui/fields';
import { Card, Screen } from '../../../ui/screen';
import { savedSetup, saveSetup } from '../saved';
import { useWork } from '../use-work';
import { CATALOGUE } from './catalogue';
import { type Edit, EditMode } from './edit-mode';
import { PlayMode } from './play-mode';
import { SolveMode } from './solve-mode';

const MODES = ['Play', 'Solve', 'Edit'] as const;

export function ClassicScreen({ route: { classic: name } }: { route: RouteTo<'classic'> }): JSX.Element {
  const stored = savedSetup(name);
  const work = useWork(
    stored ?? CLASSICS[name].example,
    stored,
    (edited) => saveSetup(name, edited),
    (each) => `${writeGrid(each)} ${each.word}`,
  );
  const setup = work.shown;
  // The edits to undo are held here, so that they last through a visit to Play or Solve.
  const edits = useState<Edit[]>([]);
  const [mode, setMode] = useState<(typeof MODES)[number]>('Play');
  const [history, setHistory] = useState<Move[][]>([]);
  const fault = inputErrorOf(() => CLASSICS[name].check(setup));
  useLayoutEffect(() => setHistory([]), [setup]);
  const body = (): JSX.Element => {
    if (mode === 'Edit') return <EditMode name={name} work={work} edits={edits} />;
    if (fault !== null) {
      return (
        <Card>
          <p class="problem" role="alert">
            {fault} Choose Edit to put it right.
          </p>
        </Card>
      );
    }
    if (mode === 'Solve') return <SolveMode name={name} setup={setup} />;
    return <PlayMode name={name} setup={setup} history={history} onHistory={setHistory} />;
  };
  return (
    <Screen
      title={CATALOGUE[name].title}
      class="lab"
      actions={<Choice label="Mode" options={MODES} value={mode} onChange={setMode} />}
    >
      {body()}
    </Screen>
  );
}

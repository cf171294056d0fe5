import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Move, Setup } from '../../../../core/classics/classic';
import { CLASSICS } from '../../../../core/classics/classics';
import { inputErrorOf } from '../../../../core/common/fault';
import type { RouteTo } from '../../../platform/navigation/routes';
import { Choice } from '../../../ui/fields';
import { Card, Screen } from '../../../ui/screen';
import { savedSetup, saveSetup } from '../saved';
import { CATALOGUE } from './catalogue';
import { EditMode } from './edit-mode';
import { PlayMode } from './play-mode';
import { SolveMode } from './solve-mode';

const MODES = ['Play', 'Solve', 'Edit'] as const;

export function ClassicScreen({ route: { classic: name } }: { route: RouteTo<'classic'> }): JSX.Element {
  const [setup, setSetup] = useState(() => savedSetup(name));
  const [mode, setMode] = useState<(typeof MODES)[number]>('Play');
  const [history, setHistory] = useState<Move[][]>([]);
  const fault = inputErrorOf(() => CLASSICS[name].check(setup));
  const edit = (edited: Setup): void => {
    setHistory([]);
    setSetup(edited);
    saveSetup(name, edited);
  };
  const body = (): JSX.Element => {
    if (mode === 'Edit') return <EditMode name={name} setup={setup} onSetup={edit} />;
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

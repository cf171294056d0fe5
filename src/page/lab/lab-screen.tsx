import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Position, parseLink } from '../../core/lab/bench';
import { ProblemScreen } from '../menus/problem';
import { go, type RouteTo } from '../shell/navigation';
import { BenchScreen } from './bench/bench-screen';
import { ClassicScreen } from './classics/classic-screen';
import { type Exhibit, Hub } from './hub';
import { savedPosition, savePosition } from './saved';
import '../styles/stepping.css';
import './classics/grid.css';
import './lab.css';
import './bench/bench.css';
import './bench/trace.css';
import { messageOf } from '../../core/common/input-error';

function Lab({ route, start }: { route: RouteTo<'lab'>; start: Position }): JSX.Element {
  const [{ exhibit, open }, setPlace] = useState({
    exhibit: 'bench' as Exhibit,
    open: route.link !== undefined,
  });
  const [position, setPosition] = useState(start);
  const edit = (edited: Position): void => {
    setPosition(edited);
    savePosition(edited);
  };
  const leave = (): void => go(route.back ?? { name: 'title' });
  const close = (): void => setPlace({ exhibit, open: false });
  if (!open)
    return (
      <Hub last={exhibit} onOpen={(chosen) => setPlace({ exhibit: chosen, open: true })} onBack={leave} />
    );
  if (exhibit === 'bench')
    return <BenchScreen position={position} onChange={edit} onBack={route.back ? leave : close} />;
  return <ClassicScreen name={exhibit} onBack={close} />;
}

export function LabScreen({ route }: { route: RouteTo<'lab'> }): JSX.Element {
  try {
    return <Lab route={route} start={route.link === undefined ? savedPosition() : parseLink(route.link)} />;
  } catch (error) {
    return <ProblemScreen title="This link cannot be opened" message={messageOf(error)} />;
  }
}

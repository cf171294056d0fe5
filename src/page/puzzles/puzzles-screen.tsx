import type { Remote } from 'comlink';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Puzzle } from '../../core/puzzles/puzzle';
import { PUZZLES } from '../../core/puzzles/shipped';
import { useToday } from '../shell/calendar';
import { useJob } from '../workers/use-job';
import { PuzzleList } from './puzzle-list';
import { PuzzleScreen } from './puzzle-screen';
import type { PuzzleJobs } from './worker';
import '../styles/stepping.css';
import './list.css';
import './puzzle.css';

const createWorker = (): Worker => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

export function PuzzlesScreen(): JSX.Element {
  const date = useToday();
  const daily = useJob(createWorker, date, (jobs: Remote<PuzzleJobs>) => jobs.generateDaily(`daily-${date}`));
  const [{ puzzle, open }, setPlace] = useState<{ puzzle: Puzzle | null; open: boolean }>({
    puzzle: null,
    open: false,
  });
  const show = (chosen: Puzzle): void => setPlace({ puzzle: chosen, open: true });
  if (puzzle === null || !open) return <PuzzleList date={date} daily={daily} last={puzzle} onOpen={show} />;
  const number = PUZZLES.indexOf(puzzle) + 1;
  const next = number > 0 ? PUZZLES.at(number) : undefined;
  return (
    <PuzzleScreen
      key={puzzle.id}
      title={number > 0 ? `Puzzle ${number}` : 'Daily puzzle'}
      puzzle={puzzle}
      onNext={next && (() => show(next))}
      onLeave={() => setPlace({ puzzle, open: false })}
    />
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CLASSICS } from '../../../../core/classics/classics';
import { capitalised } from '../../../../core/common/words';
import { Button } from '../../../ui/button';
import { StepPlayer } from '../../../ui/step-player';
import { Waiting } from '../../../ui/waiting';
import { GridView } from '../parts/grid-view';
import { useLabJob } from '../parts/use-lab-job';
import { gridOf, type ModeProps, Workspace } from './workspace';

export function SolveMode({ name, setup }: ModeProps): JSX.Element {
  const classic = CLASSICS[name];
  const job = useLabJob([setup], (jobs) => jobs.solveClassic(name, setup));
  const [{ method, step }, setPlace] = useState({ method: 0, step: 0 });
  const trace = job.result?.[method];
  const scene = trace && classic.showStep(setup, trace, step);
  const grid = (
    <GridView
      {...gridOf(name, setup)}
      looks={scene?.looks ?? setup.cells.map(classic.lookOf)}
      path={scene?.path}
    />
  );
  return (
    <Workspace name={name} grid={grid}>
      {trace ? (
        <>
          <StepPlayer
            key={method}
            label={capitalised(trace.unit)}
            step={step}
            length={trace.length}
            onStep={(to) => setPlace({ method, step: to })}
          />
          <p role="status" class="message">
            {scene?.message}
          </p>
          <div class="stack methods">
            {job.result?.map((each, index) => (
              <Button
                key={each.method}
                pressed={index === method}
                onClick={() => setPlace({ method: index, step: 0 })}
              >
                <strong>{each.method}</strong> <span>{each.summary}</span>
              </Button>
            ))}
          </div>
        </>
      ) : (
        <Waiting job={job} />
      )}
    </Workspace>
  );
}

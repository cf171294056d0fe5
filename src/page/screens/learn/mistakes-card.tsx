import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { messageOf } from '../../../core/common/input-error';
import { counted } from '../../../core/common/words';
import { describeWait, dueMistakes, type Mistakes, waitFor } from '../../../core/learn/mistakes';
import { push } from '../../platform/navigation/route-stack';
import { progress } from '../../platform/storage/progress';
import { Button } from '../../ui/button';
import { Icon } from '../../ui/icon';
import { keepRecentMistakes } from '../coach/keep-mistakes';

/** The card looks at the clock this often, so that a mistake which falls due appears by itself. */
const REFRESH_MS = 30_000;

function describeMistakes(mistakes: Mistakes, now: number): string {
  const due = dueMistakes(mistakes, now).length;
  if (due > 0) return `${counted(due, 'board')} from your own rounds, where the coach found a better move.`;
  if (mistakes.open.length > 0)
    return `None for now. The next comes back in ${describeWait(Math.min(...mistakes.open.map((each) => waitFor(each, now))))}.`;
  return 'None to solve. Play a match, and the coach puts the moves that you missed here.';
}

export function MistakesCard({ first }: { first: boolean }): JSX.Element {
  const [search, setSearch] = useState<string | null>('Looking through your latest rounds…');
  const [, refresh] = useState(0);
  useEffect(() => {
    const leaving = new AbortController();
    keepRecentMistakes(leaving.signal).then(
      () => setSearch(null),
      (error) => setSearch(`Your latest rounds could not be reviewed: ${messageOf(error)}.`),
    );
    const timer = setInterval(() => refresh(Date.now()), REFRESH_MS);
    return () => {
      leaving.abort();
      clearInterval(timer);
    };
  }, []);
  const { mistakes } = progress.value;
  const [mistake] = dueMistakes(mistakes, Date.now());
  return (
    <section class="card learn-offer">
      <Icon name="hint" />
      <div>
        <h2>Your mistakes</h2>
        <p class="caption">{(!mistake && search) || describeMistakes(mistakes, Date.now())}</p>
      </div>
      {mistake && (
        <Button class="strong" first={first} onClick={() => push({ name: 'mistake', mistake })}>
          Solve
        </Button>
      )}
    </section>
  );
}

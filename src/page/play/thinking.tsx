import type { JSX } from 'preact';
import { formatCount } from '../../core/common/words';
import type { Seat } from '../../core/rules/events';
import { COLOUR_NAMES } from '../../core/rules/marble';
import { KeyCaps, MarbleIcon } from '../components/marble';
import { preferences } from '../storage/preferences';
import type { Session } from './session';

export function Thinking({ session, seat }: { session: Session; seat: Seat }): JSX.Element | null {
  if (!preferences.value.showThinking) return null;
  // The readout changes with every key and every new plan.
  const playing = session.readout.value.result === null;
  const { plan = null, pressed = 0 } = playing ? session.match.live.sources[seat] : {};
  const node = plan?.steps?.findLast(({ g }) => g <= pressed);
  return (
    <div class="panel thinking">
      <span class="caption">Thinking</span>
      <p>
        Target{' '}
        {plan?.target ? (
          <b>
            <MarbleIcon marble={plan.target} /> {COLOUR_NAMES[plan.target]}
          </b>
        ) : (
          <b>{plan?.keys ? 'any match' : '–'}</b>
        )}
      </p>
      <p>
        Nodes <b>{plan ? formatCount(plan.expanded) : '–'}</b>
      </p>
      {node && (
        <p>
          g <b>{node.g}</b> h <b>{node.h}</b> f <b>{node.g + node.h}</b>
        </p>
      )}
      <KeyCaps keys={plan?.keys ?? ''} done={pressed} />
    </div>
  );
}

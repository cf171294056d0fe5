import type { JSX } from 'preact';
import { formatCost } from '../../../core/ai/tuning';
import type { Plan } from '../../../core/ai/view';
import { formatCount } from '../../../core/common/words';
import type { Seat } from '../../../core/rules/events';
import { COLOUR_NAMES } from '../../../core/rules/marble';
import { isOutside } from '../../platform/outside-bots/roster';
import { preferences } from '../../platform/storage/preferences';
import { SeatFormula } from '../../ui/arena/seat-formula';
import { BotNote } from '../../ui/bot-note';
import { KeyCaps, MarbleIcon } from '../../ui/marble';
import type { MatchSession } from './match-session';

function SearchSummary({ plan, pressed }: { plan: Plan | null; pressed: number }): JSX.Element {
  const node = plan?.steps?.findLast(({ g }) => g <= pressed);
  return (
    <>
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
          g <b>{node.g}</b> h <b>{formatCost(node.h)}</b> f <b>{formatCost(node.g + node.h)}</b>
        </p>
      )}
    </>
  );
}

export function Thinking({ session, seat }: { session: MatchSession; seat: Seat }): JSX.Element | null {
  if (!preferences.value.showThinking) return null;
  // Reading the readout makes this render again at every key and every new plan.
  const playing = session.readout.value.result === null;
  const { plan = null, pressed = 0, said } = playing ? session.match.live.sources[seat] : {};
  return (
    <div class="panel thinking">
      <span class="caption">Thinking</span>
      <SeatFormula player={session.state.value.players[seat]} />
      {isOutside(session.state.value.players[seat]) ? (
        <BotNote text={plan?.note ?? said?.text ?? ''} />
      ) : (
        <SearchSummary plan={plan} pressed={pressed} />
      )}
      <KeyCaps keys={plan?.keys ?? ''} done={pressed} />
    </div>
  );
}

import type { JSX } from 'preact';
import { describeOffer } from '../../../core/online/words';
import type { Ruleset } from '../../../core/rules/ruleset';
import { prefer } from '../../platform/storage/preferences';
import { Button } from '../../ui/button';
import { RuleFields } from '../../ui/rule-fields';
import { RulesetChoice } from '../../ui/ruleset-choice';
import type { Room } from './room';

/** The next match's rules, which the host can change. */
export function OfferFields({ room }: { room: Room }): JSX.Element | null {
  const { offer } = room.view.value;
  if (offer === null) return null;
  if (room.peer.role !== 'host') return <p>{describeOffer(offer)}</p>;
  const chooseRuleset = (ruleset: Ruleset): void => {
    prefer({ ruleset });
    room.act((peer) => peer.propose({ ruleset }));
  };
  return (
    <>
      <RulesetChoice value={offer.ruleset} onChange={chooseRuleset} />
      <RuleFields value={offer} onChange={(rules) => room.act((peer) => peer.propose(rules))} />
    </>
  );
}

/** The Ready button never toggles, and "Not yet" never takes its place, so a double press cannot undo being ready. */
export function ReadyButton({ room, text }: { room: Room; text: string }): JSX.Element | null {
  const { seat } = room.peer;
  if (seat === null) return null;
  const ready = room.view.value.presences[seat] === 'ready';
  const say = (yes: boolean) => (): void => room.act((peer) => peer.setReady(yes));
  return (
    <div class="row tight readiness">
      <Button
        class={ready ? 'waiting-on' : 'primary'}
        icon={ready ? 'check' : 'play'}
        first
        onClick={say(true)}
      >
        {text}
      </Button>
      <Button disabled={!ready} onClick={say(false)}>
        Not yet
      </Button>
    </div>
  );
}

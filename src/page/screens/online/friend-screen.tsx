import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { createSettings, HUMAN, type MatchSettings } from '../../../core/match/settings';
import { SEATS } from '../../../core/rules/events';
import { keySetOf } from '../../platform/input/seat-controls';
import { push } from '../../platform/navigation/route-stack';
import { freshSeed } from '../../platform/random';
import { preferences } from '../../platform/storage/preferences';
import { Button } from '../../ui/button';
import { ControlsLegend } from '../../ui/controls-legend';
import { Face } from '../../ui/face';
import { preference } from '../../ui/preference-fields';
import { type BoardRules, RuleFields } from '../../ui/rule-fields';
import { RulesetChoice } from '../../ui/ruleset-choice';
import { Card, Screen } from '../../ui/screen';
import { HostingNote } from './hosting-note';
import { findSeat, type HeldSeat } from './seats';
import { useRelay } from './use-relay';
import './online.css';

/** The chosen rules are held outside the screen, so that they last from one match to the next. */
const rules = signal<BoardRules>({ rows: 7, wins: 2, specials: [] });

function freshSettings(): MatchSettings {
  const { rows, wins, specials } = rules.value;
  return createSettings(freshSeed(), [HUMAN, HUMAN], {
    ruleset: preferences.value.ruleset,
    rows,
    wins,
    specials: [specials, specials],
  });
}

function OnlineCard(): JSX.Element {
  const relay = useRelay();
  const [held, setHeld] = useState<HeldSeat | null>(null);
  useEffect(() => void findSeat().then(setHeld), []);
  if (relay === null)
    return (
      <Card title="Online" focusable>
        <HostingNote />
      </Card>
    );
  return (
    <Card title="Online" class="way-to-play">
      <div class="far-apart" aria-hidden="true">
        <Face player={HUMAN} mood="happy" />
        <hr />
        <Face player={HUMAN} mood="happy" second />
      </div>
      <p>
        Open a room, and send its link or show its QR code. Nobody needs an account, and others can watch.
      </p>
      {held && (
        <Button onClick={() => push({ name: 'room', joinRequest: { role: 'guest', code: held.invitation } })}>
          Back to your last room
        </Button>
      )}
      <Button
        class="primary"
        icon="link"
        first
        onClick={() =>
          push({ name: 'room', joinRequest: { role: 'host', settings: freshSettings(), speed: 1 } })
        }
      >
        Invite a friend
      </Button>
    </Card>
  );
}

export function FriendScreen(): JSX.Element {
  const change = (changed: Partial<BoardRules>): void => {
    rules.value = { ...rules.value, ...changed };
  };
  return (
    <Screen title="Play a friend" class="narrow">
      <div class="columns">
        <OnlineCard />
        <Card title="Two at one keyboard" class="way-to-play">
          <ul class="seat-list">
            {SEATS.map((seat) => (
              <li key={seat}>
                <Face player={HUMAN} second={seat === 1} />
                <span class="for-keys">
                  <ControlsLegend set={keySetOf(SEATS, seat)} />
                </span>
              </li>
            ))}
          </ul>
          <Button
            class="primary"
            icon="play"
            onClick={() => push({ name: 'play', request: { kind: 'fresh', settings: freshSettings() } })}
          >
            Play here
          </Button>
        </Card>
      </div>
      <Card>
        <RulesetChoice {...preference('ruleset')} />
        <RuleFields value={rules.value} onChange={change} />
      </Card>
    </Screen>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Pace } from '../../../core/ai/roster';
import { playerTitle } from '../../../core/match/settings';
import { isDaily } from '../../../core/progress/daily';
import { replace } from '../../platform/navigation/route-stack';
import { PaceFields } from '../../ui/bot-fields';
import { Button } from '../../ui/button';
import { Toggle } from '../../ui/fields';
import type { FreshRequest, OpenMatch } from './modes';

function describeNext({ session, news, daily }: OpenMatch, next: FreshRequest, sameSeed: boolean): string {
  const { flow } = session;
  const seed = sameSeed ? 'The same seed' : 'A new seed';
  if (flow.humans.length !== 1 || flow.bots.length !== 1) return `${seed}.`;
  if (next.adapt && !sameSeed)
    return `${seed}. ${(flow.state.adapting && news.value.adaptation) || 'Your opponent will play at your level.'}`;
  const leavesDaily = daily !== null && sameSeed && !isDaily(next.settings, daily.date);
  const warning = leavesDaily ? ' At that pace it is not the daily match.' : '';
  return `${seed}, against ${playerTitle(next.settings.players[flow.bots[0]])}.${warning}`;
}

/** The choices after a match outside the campaign: one button to play on, and fields for its seed and the bot's pace. */
export function NextMatch({ open }: { open: OpenMatch }): JSX.Element {
  const { tunable, names } = open.session;
  const seat = tunable.at(-1);
  const [sameSeed, setSameSeed] = useState(false);
  const [pace, setPace] = useState<Pace | null>(null);
  const next = open.followUp({ sameSeed, pace });
  const opponent = seat === undefined ? undefined : next.settings.players[seat];
  return (
    <>
      <Button
        class="primary large"
        icon="play"
        first
        onClick={() => replace({ name: 'play', request: next })}
      >
        {sameSeed ? 'Rematch' : 'Next match'}
      </Button>
      <p class="caption next-up">{describeNext(open, next, sameSeed)}</p>
      {opponent?.kind === 'bot' && (
        <PaceFields
          labels={['Next delay', 'Next pause']}
          whose={tunable.length > 1 ? names[1] : undefined}
          value={opponent}
          rules={next.settings}
          onChange={setPace}
        />
      )}
      <Toggle label="Same seed" value={sameSeed} onChange={setSameSeed} />
    </>
  );
}

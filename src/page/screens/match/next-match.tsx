import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Pace } from '../../../core/ai/roster';
import { playerTitle } from '../../../core/match/settings';
import { replace } from '../../platform/navigation/route-stack';
import type { FreshRequest } from '../../platform/navigation/routes';
import { PaceFields } from '../../ui/bot-fields';
import { Button } from '../../ui/button';
import { PLAY_AGAIN, playWhenReady } from '../race/again';
import { nextMatch, sameSeedAgain } from './follow-up';
import type { OpenMatch } from './modes';

function describeNext({ session: { flow }, news }: OpenMatch, next: FreshRequest, pace: Pace | null): string {
  if (flow.humans.length !== 1 || flow.bots.length !== 1) return 'The next match has a new seed.';
  if (pace !== null) return 'Both buttons use the pace below. A ghost comes only from attempts at that pace.';
  if (!next.adapt)
    return `The next match has a new seed, against ${playerTitle(next.settings.players[flow.bots[0]])}.`;
  return `The next match has a new seed. ${(flow.state.adapting && news.value.adaptation) || 'Your opponent will play at your level.'}`;
}

/** The choices after a match outside the campaign: a new seed or the same one, and fields for the bot's pace. */
export function NextMatch({ open, isPrimary }: { open: OpenMatch; isPrimary: boolean }): JSX.Element {
  const { tunable, names } = open.session;
  const seat = tunable.at(-1);
  const [pace, setPace] = useState<Pace | null>(null);
  const next = nextMatch(open, pace);
  const opponent = seat === undefined ? undefined : next.settings.players[seat];
  return (
    <>
      <div class={isPrimary ? 'stack' : 'row'}>
        <Button
          class={isPrimary ? 'primary large' : ''}
          icon="play"
          first={isPrimary}
          onClick={() => replace({ name: 'play', request: next })}
        >
          Next match
        </Button>
        <Button class="strong" icon="again" onClick={() => playWhenReady(sameSeedAgain(open, pace))}>
          {PLAY_AGAIN}
        </Button>
      </div>{' '}
      <p class="caption next-up">{describeNext(open, next, pace)}</p>
      {opponent?.kind === 'bot' && (
        <PaceFields
          labels={['Next delay', 'Next pause']}
          whose={tunable.length > 1 ? names[1] : undefined}
          value={opponent}
          rules={next.settings}
          onChange={setPace}
        />
      )}
    </>
  );
}

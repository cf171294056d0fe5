import type { JSX } from 'preact';
import type { Marble } from '../../core/rules/marble';
import { SPECIAL_KINDS, type Special, type SpecialKind, STONES_PER_REFUGEE } from '../../core/rules/specials';
import { MarbleIcon } from './marble';

export const SPECIAL_GUIDE: Record<SpecialKind, { title: string; marble: Marble; text: string }> = {
  refugee: {
    title: 'Refugee',
    marble: 'G+',
    text: `Match it to drop ${STONES_PER_REFUGEE} stones on your opponent.`,
  },
  wild: { title: 'Wild', marble: 'W', text: 'Counts as any colour.' },
  bomb: { title: 'Bomb', marble: 'B*', text: 'Match it to blast the eight marbles round it too.' },
  stone: {
    title: 'Stone',
    marble: 'S',
    text: 'Matches nothing. A match right beside, above or below it breaks it.',
  },
};

export function SpecialNote({ kind }: { kind: SpecialKind }): JSX.Element {
  const { title, marble, text } = SPECIAL_GUIDE[kind];
  return (
    <p class="special-note">
      <MarbleIcon marble={marble} />
      <span>
        <strong>{title}.</strong> {text}
      </span>
    </p>
  );
}

/** Explains each special marble that can appear when these are held. Refugees also bring stones. */
export function SpecialNotes({ held }: { held: readonly Special[] }): JSX.Element {
  const kinds = SPECIAL_KINDS.filter((kind) => held.includes(kind === 'stone' ? 'refugee' : kind));
  return (
    <>
      {kinds.map((kind) => (
        <SpecialNote key={kind} kind={kind} />
      ))}
    </>
  );
}

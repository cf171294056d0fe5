import type { JSX } from 'preact';
import { MAX_STARS } from '../../../core/puzzles/puzzle';
import { Icon } from '../../ui/icon';

export function Stars({ count }: { count: number }): JSX.Element {
  return (
    <span class="stars" role="img" aria-label={`${count} of ${MAX_STARS} stars`}>
      {Array.from({ length: MAX_STARS }, (_, index) => (
        <span key={index} class={index < count ? 'earned' : ''} style={{ '--place': index }}>
          <Icon name="star" />
        </span>
      ))}
    </span>
  );
}

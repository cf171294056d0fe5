import type { ComponentChildren, JSX } from 'preact';
import { Icon, type IconName } from './icon';

interface Props {
  onClick(): void;
  children?: ComponentChildren;
  icon?: IconName;
  /** The name of a button that shows only an icon. */
  label?: string;
  /** Extra CSS classes, such as "primary", "quiet" or "large". */
  class?: string;
  pressed?: boolean;
  disabled?: boolean;
  /** Takes the focus when its screen or dialog opens. */
  first?: boolean;
}

export function Button(props: Props): JSX.Element {
  const { onClick, children, icon, label, pressed, disabled, first } = props;
  return (
    <button
      type="button"
      class={`button ${children === undefined ? 'icon-only' : ''} ${props.class ?? ''}`}
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      disabled={disabled}
      data-first={first || undefined}
      onClick={() => onClick()}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

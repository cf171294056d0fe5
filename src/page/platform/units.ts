import { options, type VNode } from 'preact';

const SPACE_BEFORE_UNIT = /(?<=\d) (?=(?:ms|s|keys\/s|[kM]B)\b)/g;

/**
 * Stops a line from breaking between a number and its unit, anywhere on the page. The core's sentences keep their plain
 * spaces, because the command prints them too. Call it before `surviveTranslation`, which gathers the text that it reads.
 */
export function keepUnitsWithNumbers(): void {
  const next = options.vnode;
  options.vnode = (vnode) => {
    const { props } = vnode as VNode<{ textContent?: string }>;
    if (props.textContent) props.textContent = props.textContent.replace(SPACE_BEFORE_UNIT, '\u00a0');
    next?.(vnode);
  };
}

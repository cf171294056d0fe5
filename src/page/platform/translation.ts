// Keeps the page working when the browser translates it. Translation replaces text nodes, and Preact would go on
// updating the old nodes, which are no longer on the page.
import { type ComponentChildren, h, options, toChildArray, type VNode } from 'preact';

/** The text in these elements is a field's value or part of an SVG, which browsers do not translate. */
const LEFT_ALONE = ['textarea', 'text', 'title'];
/** A made-up tag name, which gives an inline element that no style rule selects. */
const TEXT_ELEMENT = 'text-run';

function textOf(children: ComponentChildren): string | null {
  const parts = toChildArray(children);
  return parts.length > 0 && parts.every((part) => typeof part !== 'object') ? parts.join('') : null;
}

/** Wraps each stretch of text in an element of its own. Every other child keeps its index, and so its state. */
function wrapText(children: ComponentChildren[]): ComponentChildren[] {
  const wrapped = [...children];
  for (let start = 0, end = 0; start < children.length; start = ++end) {
    while (textOf(children[end]) !== null) end++;
    const text = textOf(children.slice(start, end));
    if (text?.trim()) wrapped.fill(null, start, end)[start] = h(TEXT_ELEMENT, null, text);
  }
  return wrapped;
}

/** Makes Preact set all text as an element's whole `textContent`, so that an update shows even after translation. */
export function surviveTranslation(): void {
  const next = options.vnode;
  options.vnode = (vnode) => {
    const { type, props } = vnode as VNode<{ textContent?: string }>;
    if (typeof type === 'string' && !LEFT_ALONE.includes(type)) {
      const text = textOf(props.children);
      if (text !== null) Object.assign(props, { textContent: text, children: undefined });
      else if (Array.isArray(props.children)) props.children = wrapText(props.children);
    }
    next?.(vnode);
  };
}

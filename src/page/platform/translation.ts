// A browser's translation replaces text nodes, and Preact would go on writing to those that it took out.
import { type ComponentChildren, h, options, toChildArray, type VNode } from 'preact';

/** A field's value and SVG, which are not translated. */
const LEFT_ALONE = ['textarea', 'text', 'title'];
/** An inline element that no style names. */
const TEXT_ELEMENT = 'text-run';

function textOf(children: ComponentChildren): string | null {
  const parts = toChildArray(children);
  return parts.length > 0 && parts.every((part) => typeof part !== 'object') ? parts.join('') : null;
}

/** Puts each run of text in an element of its own. Every other child keeps its place, and so its state. */
function wrapText(children: ComponentChildren[]): ComponentChildren[] {
  const wrapped = [...children];
  for (let start = 0, end = 0; start < children.length; start = ++end) {
    while (textOf(children[end]) !== null) end++;
    const text = textOf(children.slice(start, end));
    if (text?.trim()) wrapped.fill(null, start, end)[start] = h(TEXT_ELEMENT, null, text);
  }
  return wrapped;
}

/** Writes all text as an element's whole content, so that a change shows whatever was done to the text before. */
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

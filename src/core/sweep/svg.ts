// An SVG drawing as plain data, which the page can render and the command can write to a file.

export interface Shape {
  tag: string;
  attributes: Record<string, string | number>;
  children: (Shape | string)[];
}

export const shape = (
  tag: string,
  attributes: Shape['attributes'],
  ...children: Shape['children']
): Shape => ({
  tag,
  attributes,
  children,
});

/** Escapes text for XML. Control characters and others that XML may not hold are replaced with U+FFFD. */
const escapeXml = (text: string): string =>
  text
    .replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`)
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '\ufffd');

export function formatShape(part: Shape | string): string {
  if (typeof part === 'string') return escapeXml(part);
  const attributes = Object.entries(part.attributes).map(
    ([name, value]) => ` ${name}="${escapeXml(String(value))}"`,
  );
  return `<${part.tag}${attributes.join('')}>${part.children.map(formatShape).join('')}</${part.tag}>\n`;
}

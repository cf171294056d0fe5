/** Decodes a file as editors save it: UTF-8 or UTF-16 of either byte order, with or without a byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  let encoding = 'utf-8';
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) encoding = 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) encoding = 'utf-16be';
  return new TextDecoder(encoding).decode(bytes).replace(/^\ufeff+/, '');
}

/** Whether JSON text stops inside a string or before its outermost bracket closes. */
export function endsEarly(json: string): boolean {
  let depth = 0;
  let inString = false;
  for (let index = 0; index < json.length; index++) {
    const character = json[index];
    if (character === '"') inString = !inString;
    else if (inString) index += character === '\\' ? 1 : 0;
    else if (character === '{' || character === '[') depth++;
    else if (character === '}' || character === ']') depth--;
  }
  // A whole file that lost a quote or a bracket still ends with its last brace on a line of its own.
  return (inString || depth > 0) && !/\n\}\s*$/.test(json.slice(-100));
}

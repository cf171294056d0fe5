/** A fault in what a person supplied. Its message names the cause and is fit to show as it is. */
export class InputError extends Error {
  override name = 'InputError';
}

const QUOTE_LIMIT = 60;

/** Escapes control and direction characters, so that outside text cannot steer a terminal. */
export function printable(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Outside text as it appears inside a message: short, printable and in quotes. */
export function quote(text: string): string {
  return `"${printable(text.length > QUOTE_LIMIT ? `${text.slice(0, QUOTE_LIMIT)}…` : text)}"`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

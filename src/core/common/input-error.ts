/** A fault in what a person supplied. Its message names the cause and is fit to show as it is. */
export class InputError extends Error {
  override name = 'InputError';
}

const QUOTE_LIMIT = 60;

/** Escapes control and text-direction characters, so that untrusted text cannot send commands to a terminal. */
export function printable(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Prepares untrusted text for use inside a message: it is shortened, made printable and put in quotes. */
export function quote(text: string): string {
  return `"${printable(text.length > QUOTE_LIMIT ? `${text.slice(0, QUOTE_LIMIT)}…` : text)}"`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

import { findBot } from '../ai/roster';
import { InputError, quote } from '../common/input-error';
import { MAX_BOT_NAME_LENGTH } from '../match/settings';

export function parseOutsideName(label: string, text: string): string {
  const name = text.trim();
  if (findBot(name.toLowerCase()))
    throw new InputError(`${label} names ${quote(name)}, which is built in; choose another name`);
  if (name !== '' && name.length <= MAX_BOT_NAME_LENGTH && !/[@=]/.test(name)) return name;
  throw new InputError(
    `${label} names ${quote(text)}; a name has 1 to ${MAX_BOT_NAME_LENGTH} characters, and no "@" or "="`,
  );
}

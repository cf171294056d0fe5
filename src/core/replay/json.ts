// Measures JSON text without parsing it, so that a huge input can be refused first. Once it is parsed, a pair of
// brackets takes fifty times its size in memory.
import { formatCount } from '../common/words';

const MAX_DEPTH = 32;

interface Outline {
  /** A phrase that says which limit the text is over, or null if it is within them. */
  excess: string | null;
  /** The text stops inside a string, or before its outermost bracket closes. */
  endsEarly: boolean;
}

export function outlineJson(json: string, maxValues: number): Outline {
  let [depth, values, inString] = [0, 0, false];
  for (let index = 0; index < json.length; index++) {
    const character = json[index];
    if (character === '"') inString = !inString;
    else if (inString) index += character === '\\' ? 1 : 0;
    else if (character === '}' || character === ']') depth--;
    else if (character === '{' || character === '[' || character === ',') {
      if (character !== ',' && ++depth > MAX_DEPTH)
        return { excess: `its brackets go over ${MAX_DEPTH} deep`, endsEarly: false };
      if (++values > maxValues)
        return { excess: `it has over ${formatCount(maxValues)} values`, endsEarly: false };
    }
  }
  // A whole file that lost a quote or a bracket still ends with its last brace on a line of its own.
  return { excess: null, endsEarly: (inString || depth > 0) && !/\n\}\s*$/.test(json.slice(-100)) };
}

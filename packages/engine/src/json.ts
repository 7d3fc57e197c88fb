import { ok, refuse, type Result } from './result.ts';
import { digits } from './text.ts';

export interface JsonLimits {
  /**
   * The deepest nesting of lists and objects. Copying or writing a deeper value may overflow the
   * stack.
   */
  readonly depth?: number;
  /** The most values. Each takes tens of bytes of memory, though its text may take only two. */
  readonly values?: number;
}

/** Reads someone else's JSON. What is over a limit is refused before any of it is built. */
export function parseJson(
  text: string,
  { depth: deepest = 100, values: most = 2_000_000 }: JsonLimits = {},
): Result<unknown> {
  let [depth, values, isInString] = [0, 1, false];
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') isInString = !isInString;
    else if (isInString) at += Number(character === '\\');
    else if (character === ']' || character === '}') depth--;
    else if (character === '[' || character === '{' || character === ',') {
      if (character !== ',' && ++depth > deepest)
        return refuse(`It is nested more than ${digits(deepest)} deep.`);
      if (++values > most) return refuse(`It is over the limit of ${digits(most)} values.`);
    }
  }
  try {
    return ok(JSON.parse(text.replace(/^\ufeff/, '')));
  } catch {
    return refuse('It is not valid JSON.');
  }
}

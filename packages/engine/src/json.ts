import { ok, refuse, type Result } from './result.ts';
import { digits } from './text.ts';

const [QUOTE, BACKSLASH, COMMA, LIST, END_OF_LIST, OBJECT, END_OF_OBJECT] = Array.from(
  '"\\,[]{}',
  (sign) => sign.charCodeAt(0),
);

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
  let [depth, values] = [0, 1];
  for (let at = 0; at < text.length; at++) {
    // Character codes are read several times as fast as characters, which tells among thousands of saves.
    const code = text.charCodeAt(at);
    if (code === QUOTE) {
      while (++at < text.length && text.charCodeAt(at) !== QUOTE)
        if (text.charCodeAt(at) === BACKSLASH) at++;
    } else if (code === END_OF_LIST || code === END_OF_OBJECT) depth--;
    else if (code === LIST || code === OBJECT || code === COMMA) {
      if (code !== COMMA && ++depth > deepest)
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

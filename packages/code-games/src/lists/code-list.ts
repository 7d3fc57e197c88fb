import { count, deriveSeed, digits, ok, parseJson, refuse, type Result } from '@paddock/engine';

/** Two such lists fit in a record. */
export const LONGEST_LIST = 2_000_000;

/** No symbol can be any of these. */
const ENTRY = /[^\s,;"]+/g;

/**
 * Reads the text of a list file: codes with white space or commas between them, or a JSON array.
 * @returns the value of the option `secretList` or `guessList`, or a sentence that begins with "It"
 */
export function readCodeList(text: string): Result<string> {
  // A list of codes may begin with a bracket too, where that is a symbol.
  const json = /^\s*\[\s*["\d\]]/.test(text) ? readJsonList(text.trim()) : ok(text);
  if (!json.ok) return json;
  if (/[\p{Cc}\ufffd]/u.test(json.value.replace(/\s/g, '')))
    return refuse('It is not plain text in UTF-8; save it as that.');
  const list = entriesOf(json.value).join(' ');
  if (list === '') return refuse('It is empty.');
  if (list.length <= LONGEST_LIST) return ok(list);
  return refuse(`It is too long: a list has at most ${digits(LONGEST_LIST)} characters.`);
}

export function entriesOf(list: string): string[] {
  return list.normalize('NFC').match(ENTRY) ?? [];
}

/** A few words for the value of a list option, such as `2,315 codes #3fa2`. Their order does not count. */
export function nameCodeList(list: string): string {
  const entries = [...new Set(entriesOf(list.toLowerCase()))].toSorted();
  return `${count(entries.length, 'code')} #${deriveSeed(entries.join(' ')).slice(0, 4)}`;
}

function readJsonList(text: string): Result<string> {
  const json = parseJson(text);
  if (!json.ok) return json;
  const entries = json.value as unknown[];
  const stray = entries.findIndex(
    (entry) => typeof entry !== 'string' && typeof entry !== 'number',
  );
  if (stray >= 0) return refuse(`It is a JSON array whose entry ${stray + 1} is not a code.`);
  return ok(entries.map((entry) => String(entry).replace(/\s/g, '')).join(' '));
}

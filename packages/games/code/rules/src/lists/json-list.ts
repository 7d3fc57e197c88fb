import { ok, parseJson, quote, refuse, series, type Result } from '@paddock/engine';
import { codeColumn } from './column-names.ts';
import type { Item, Items } from './list-layout.ts';

/** A list of codes may begin with a bracket too, where that is a symbol. */
export function isJson(text: string): boolean {
  return /^\s*(?:\[\s*(?:["\d\]]|[[{]\s*")|\{\s*")/.test(text);
}

/** The entries of an array, of an object's one array, or the keys of an object of counts. */
export function jsonItems(text: string): Result<Items> {
  const json = parseJson(text.trim());
  const entries = json.ok ? entriesIn(json.value as object) : json;
  if (!entries.ok) return entries;
  const items: Item[] = [];
  for (const [nth, entry] of entries.value.entries()) {
    const code = isRecord(entry) ? codeIn(entry) : entry;
    if (typeof code !== 'string' && typeof code !== 'number')
      return refuse(`It is a JSON array whose entry ${nth + 1} is not a code.`);
    const written = String(code).trim();
    const isSpaced = /^\S(?: \S)+$/u.test(written);
    items.push({ place: `entry ${nth + 1}`, text: isSpaced ? written.replace(/ /g, '') : written });
  }
  return ok({ items, headings: [], unusable: [] });
}

function entriesIn(json: object): Result<readonly unknown[]> {
  if (Array.isArray(json)) return ok(json);
  const fields: [string, unknown][] = Object.entries(json);
  const lists = fields.filter(([, value]) => Array.isArray(value));
  if (lists.length === 1) return ok(lists[0]![1] as unknown[]);
  if (fields.every(([, value]) => typeof value === 'number')) return ok(Object.keys(json));
  const names = series(lists.slice(0, 4).map(([name]) => quote(name)));
  return refuse(
    lists.length === 0
      ? 'It is a JSON object with no array of codes in it.'
      : `It is a JSON object with several arrays, such as ${names}; keep only one.`,
  );
}

function codeIn(entry: Record<string, unknown>): unknown {
  return Object.values(entry)[codeColumn(Object.keys(entry)) ?? -1];
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

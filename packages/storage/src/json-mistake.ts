import { parse } from '@humanwhocodes/momoa';

interface Mistake {
  readonly line?: number;
  readonly offset?: number;
}

/** Says where a text stops being JSON, which `JSON.parse` does not on every platform. */
export function describeMistake(text: string): string | undefined {
  const { line, offset } = findMistake(text);
  if (line === undefined) return undefined;
  const before = text.slice(0, offset).trimEnd();
  if (!before.endsWith(',') || !/[\]}]/.test(text.charAt(offset ?? 0)))
    return `Line ${line} is not valid JSON.`;
  return `Line ${before.split('\n').length} is not valid JSON: its last comma has nothing after it.`;
}

function findMistake(text: string): Mistake {
  try {
    parse(text);
    return {};
  } catch (error) {
    return error as Mistake;
  }
}

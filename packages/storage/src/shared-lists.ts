// A list of words is an option of each game that is played with it. Where saves need not stand
// alone, as files must, each holds only `{list: ID}`, and the list is kept once under `lists/ID`.
import * as z from 'zod/mini';
import { formatOf, type Format } from './format.ts';
import { idFrom, type Save } from './save.ts';

export const LISTS = 'lists';

const VERSION = 1;
/** An option with more characters than this is a list. */
const LONGEST_INLINE = 200;

export interface SharedList {
  readonly version: number;
  readonly text: string;
}

export const LIST_FORMAT: Format<SharedList> = formatOf(
  VERSION,
  z.object({ version: z.number(), text: z.string() }),
);

/** A game is saved after every move, and its list need not be hashed each time. */
const idsByText = new Map<string, string>();

/** The save with ids in place of its lists, and those lists by id. */
export function takeListsOut(save: Save): { save: Save; lists: Map<string, SharedList> } {
  const lists = new Map<string, SharedList>();
  const options = mapOptions(save, (text) => {
    if (typeof text !== 'string' || text.length <= LONGEST_INLINE) return text;
    const id = idsByText.get(text) ?? idFrom(text);
    idsByText.set(text, id);
    lists.set(id, { version: VERSION, text });
    return { list: id };
  });
  return { save: { ...save, options }, lists };
}

/** The ids of the lists that have been taken out of a save. */
export function listsNamedBy({ options }: Save): string[] {
  return Object.values(options).flatMap((value) => listIdIn(value) ?? []);
}

/** A list that is missing stays an id, which the rules then refuse. */
export function putListsBack(save: Save, lists: ReadonlyMap<string, SharedList>): Save {
  if (lists.size === 0) return save;
  const options = mapOptions(save, (value) => lists.get(listIdIn(value) ?? '')?.text ?? value);
  return { ...save, options };
}

function listIdIn(value: unknown): string | undefined {
  const id = (value as { list?: unknown } | null)?.list;
  return typeof id === 'string' && /^\w+$/.test(id) ? id : undefined;
}

function mapOptions({ options }: Save, change: (value: unknown) => unknown): Save['options'] {
  return Object.fromEntries(Object.entries(options).map(([key, value]) => [key, change(value)]));
}

import type { Format } from './format.ts';
import type { JsonEntries } from './json-entries.ts';
import { SAVE_FORMAT } from './save-format.ts';
import { isPlayedByPerson, type Save } from './save.ts';
import {
  LIST_FORMAT,
  LISTS,
  listsNamedBy,
  putListsBack,
  takeListsOut,
  type SharedList,
} from './shared-lists.ts';

/** Games that no person has made a move in. It is the only collection that is ever tidied. */
export const UNPLAYED = 'unplayed';
export const UNFINISHED = 'saves';
export const FINISHED = 'finished';

/** In the order in which a game passes through them, so one that moves meanwhile is not missed. */
export const COLLECTIONS = [UNPLAYED, UNFINISHED, FINISHED] as const;

export type Collection = (typeof COLLECTIONS)[number];

export interface StoredSave {
  readonly collection: Collection;
  readonly save: Save;
}

/** Where saves lie among the entries, and how they share their lists. It takes no locks. */
export class SaveEntries {
  constructor(private readonly entries: JsonEntries) {}

  /** The latest is last. There are several only if a kill came between a write and a removal. */
  async copiesOf(id: string): Promise<StoredSave[]> {
    const copies: StoredSave[] = [];
    for (const collection of COLLECTIONS) {
      const save = await this.load(collection, id);
      if (save) copies.push({ collection, save });
    }
    return copies;
  }

  async load(collection: Collection, id: string): Promise<Save | undefined> {
    const save = await this.entries.load(`${collection}/${id}`, SAVE_FORMAT);
    return save && putListsBack(save, await this.listsOf([save]));
  }

  /** The one that was played last comes first. */
  async loadAll(collections: readonly Collection[], prefix = ''): Promise<Save[]> {
    const saves = [...(await this.byId(collections, SAVE_FORMAT, prefix)).values()];
    const lists = await this.listsOf(saves);
    return saves
      .map((save) => putListsBack(save, lists))
      .toSorted((a, b) => b.sitting.playedAt - a.sitting.playedAt);
  }

  /** The saves as `format` reads them, without their lists. Of a game's copies, the latest. */
  async byId<T>(
    collections: readonly Collection[],
    format: Format<T>,
    prefix = '',
  ): Promise<Map<string, T>> {
    const saves = new Map<string, T>();
    for (const collection of collections)
      for (const [id, save] of await this.entries.loadAll(collection, format, prefix))
        saves.set(id, save);
    return saves;
  }

  /** Writes a save in place of its `copies`, and gives the collection that it is now in. */
  async write(save: Save, copies: readonly Collection[]): Promise<Collection> {
    const { entries } = this;
    const { id, status } = save.sitting;
    const wasKept = copies.some((each) => each !== UNPLAYED);
    const collection =
      !wasKept && !isPlayedByPerson(save)
        ? UNPLAYED
        : status === 'finished'
          ? FINISHED
          : UNFINISHED;
    const stored = entries.store.isEditable ? save : await this.shareLists(save);
    await entries.write(`${collection}/${id}`, stored);
    for (const other of copies) if (other !== collection) await entries.remove(`${other}/${id}`);
    return collection;
  }

  /** Also removes the lists that no other game was played with. */
  async remove(id: string, collections: readonly Collection[]): Promise<void> {
    const { entries } = this;
    const lists = new Set<string>();
    for (const collection of collections) {
      const save = await entries.load(`${collection}/${id}`, SAVE_FORMAT);
      if (!save) continue;
      for (const list of listsNamedBy(save)) lists.add(list);
      await entries.remove(`${collection}/${id}`);
    }
    if (lists.size === 0) return;
    const used = new Set(
      [...(await this.byId(COLLECTIONS, SAVE_FORMAT)).values()].flatMap(listsNamedBy),
    );
    for (const list of lists) if (!used.has(list)) await entries.remove(`${LISTS}/${list}`);
  }

  private async listsOf(saves: readonly Save[]): Promise<Map<string, SharedList>> {
    const lists = new Map<string, SharedList>();
    for (const id of new Set(saves.flatMap(listsNamedBy))) {
      const list = await this.entries.load(`${LISTS}/${id}`, LIST_FORMAT);
      if (list) lists.set(id, list);
    }
    return lists;
  }

  private async shareLists(whole: Save): Promise<Save> {
    const { save, lists } = takeListsOut(whole);
    const known = lists.size > 0 ? await this.entries.store.ids(LISTS) : [];
    for (const [id, list] of lists)
      if (!known.includes(id)) await this.entries.write(`${LISTS}/${id}`, list);
    return save;
  }
}

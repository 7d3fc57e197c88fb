import { inject, injectable } from '@paddock/engine/injection';
import { CLOCK, type WallClock } from './adapters.ts';
import { SAVE_FORMAT } from './save-format.ts';
import { isSamePosition, STATUSES, withSitting, type Save, type SaveMetadata } from './save.ts';
import { VersionedStorage } from './versioned-storage.ts';

type Status = SaveMetadata['status'];

/** Each kind has a limit of its own, so that none pushes another out. */
const COLLECTIONS: Readonly<Record<Status, { name: string; most: number }>> = {
  unplayed: { name: 'unplayed', most: 20 },
  unfinished: { name: 'saves', most: 100 },
  finished: { name: 'finished', most: 50 },
};

export type Written =
  /** Or another copy of the app has played on, and `save` is its game. */
  { readonly kind: 'saved' | 'overtaken'; readonly save: Save } | { readonly kind: 'deleted' };

/** The saved games. Several copies of the app may use them at once. */
@injectable()
export class GameRepository {
  constructor(
    @inject(VersionedStorage) private readonly storage: VersionedStorage,
    @inject(CLOCK) private readonly clock: WallClock,
  ) {}

  async find(id: string): Promise<Save | undefined> {
    return (await this.storage.orWarn(() => this.copiesOf(id)))?.at(-1)?.save;
  }

  /** The latest first. */
  async list(...statuses: readonly Status[]): Promise<Save[]> {
    const saves = new Map<string, Save>();
    for (const status of STATUSES) {
      // Version 1 in a browser kept every game among the unfinished.
      if (status !== 'unfinished' && !statuses.includes(status)) continue;
      for (const save of await this.storage.readAll(COLLECTIONS[status].name, SAVE_FORMAT))
        saves.set(save.sitting.id, save);
    }
    return [...saves.values()]
      .filter(({ sitting }) => statuses.includes(sitting.status))
      .toSorted((a, b) => b.sitting.savedAt - a.sitting.savedAt);
  }

  /**
   * Writes a save, unless the stored game is no longer where `seen` had it. Either way, help that
   * one copy has had is kept. Throws if the medium fails.
   * @param seen the save as it was last read or written; none for a new game
   */
  put(save: Save, seen?: Save): Promise<Written> {
    const { id } = save.sitting;
    return this.storage.store.withLock(`game-${id}`, async () => {
      const copies = await this.copiesOf(id);
      const stored = copies.at(-1)?.save;
      if (!stored && seen && seen.sitting.status !== 'unplayed') return { kind: 'deleted' };
      const isOvertaken = stored && ![save, seen].some((own) => own && isSamePosition(own, stored));
      const kept = isOvertaken ? stored : save;
      const assisted = save.sitting.assisted || (stored?.sitting.assisted ?? false);
      if (
        isOvertaken &&
        (assisted === stored.sitting.assisted || stored.sitting.status === 'finished')
      )
        return { kind: 'overtaken', save: stored };

      const written = withSitting(kept, { assisted, savedAt: this.clock.now().getTime() });
      const key = keyOf(written.sitting);
      await this.storage.write(key, written);
      for (const copy of copies) if (copy.key !== key) await this.storage.remove(copy.key);
      if (!copies.some((copy) => copy.key === key)) await this.trim(written.sitting);
      return { kind: isOvertaken ? 'overtaken' : 'saved', save: written };
    });
  }

  async remove(id: string): Promise<void> {
    for (const status of STATUSES) await this.storage.remove(keyOf({ id, status }));
  }

  /** For a save that turns out not to replay. Gives the sentence that says so. */
  async setAside(id: string, reason: string): Promise<string> {
    const [copy] = await this.copiesOf(id);
    return copy ? this.storage.setAside(copy.key, reason) : reason;
  }

  locate({ sitting }: Save): string {
    return this.storage.store.locate(keyOf(sitting));
  }

  /** Hears when another copy of the app changes this game. */
  watch(id: () => string, listener: () => void): () => void {
    return this.storage.subscribe((key, isOwn) => {
      if (!isOwn && key.endsWith(`/${id()}`)) listener();
    });
  }

  /** In the order in which a game passes through them, so one that moves meanwhile is not missed. */
  private async copiesOf(id: string): Promise<{ key: string; save: Save }[]> {
    const copies = [];
    for (const status of STATUSES) {
      const key = keyOf({ id, status });
      const save = await this.storage.load(key, SAVE_FORMAT);
      if (save) copies.push({ key, save });
    }
    return copies;
  }

  /** Lets the oldest of a kind go, now that there is one more. */
  private async trim({ id, status }: SaveMetadata): Promise<void> {
    const { name, most } = COLLECTIONS[status];
    if ((await this.storage.store.ids(name)).length <= most) return;
    const others = (await this.list(status)).filter(({ sitting }) => sitting.id !== id);
    for (const { sitting } of others.slice(most - 1)) await this.remove(sitting.id);
  }
}

function keyOf({ id, status }: Pick<SaveMetadata, 'id' | 'status'>): string {
  return `${COLLECTIONS[status].name}/${id}`;
}

import { basename, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { InputError, type GameRecord, type Setup } from '@paddock/engine';
import { openRecord, setAside } from '@paddock/node-host';
import { localDate } from '@paddock/ui/daily';
import { sittingOf } from './keeping.ts';
import type { Services } from './services.ts';

export interface Resumed {
  readonly record: GameRecord;
  /** If it is one of the app's own saves, which is then kept up to date. */
  readonly saveName?: string;
}

export async function openResumed({ host, keeper }: Services, path: string): Promise<Resumed> {
  const { unfinished } = keeper;
  const name = basename(path);
  const own = unfinished.pathOf(name) === resolve(path) ? await unfinished.open(name) : undefined;
  if (!own) return openRecord(host, path);
  // A game that cannot be set up may only lack its plugin; an illegal move is damage.
  await host.setUp(own);
  await host.replay(own).catch((error: unknown) => {
    throw error instanceof InputError ? new InputError(setAside(path, error.message)) : error;
  });
  return { record: own, saveName: name };
}

/** Today's puzzle is taken up where it was left, rather than begun again. */
export async function findDaily(services: Services, setup: Setup): Promise<Resumed | undefined> {
  const { unfinished } = services.keeper;
  const begun = (await unfinished.list()).find(
    ({ record }) =>
      sittingOf(record).daily === localDate() &&
      record.game === setup.preset.id &&
      isDeepStrictEqual(record.options, setup.options),
  );
  return begun && openResumed(services, unfinished.pathOf(begun.name));
}

import type { Services } from '@paddock/client';
import { localDate } from '@paddock/storage';
import { download } from './files.ts';

/** Rejects if the storage cannot be read. */
export async function downloadBackup({ storage, settings, clock }: Services): Promise<void> {
  const { makeBackup } = await import('@paddock/storage/backup');
  const now = clock.now();
  download(`paddock-${localDate(now)}.json`, (await makeBackup(storage)).text);
  settings.change({ remindedAt: now.getTime() });
}

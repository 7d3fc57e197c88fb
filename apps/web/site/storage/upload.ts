import { COMPUTER, InputError, messageOf, orThrow, parseRecord, quote } from '@paddock/engine';
import { HUMAN, lineupsFor, recordedRoles } from '@paddock/ui';
import { openHost } from '../host/host.ts';
import { addSave } from './saves.ts';

const LIMIT_MB = 10;

/**
 * Saves the game in a record, once it has replayed.
 * @returns its id
 */
export async function uploadRecord(file: File): Promise<string> {
  try {
    if (file.size > LIMIT_MB * 1e6) throw new InputError(`It is over the limit of ${LIMIT_MB} MB.`);
    const record = orThrow(parseRecord(await file.text()), InputError);
    const paddock = await openHost(record.game, { solver: true });
    const { setup, over } = await paddock.replay(record);
    const known = new Set([HUMAN, ...paddock.catalog.roles.map(({ id }) => id)]);
    const recorded =
      recordedRoles(record, setup.game.seats.length) ?? lineupsFor(setup.game)[0].roles;
    // A page can start no program, and loads no plugin that a record names.
    const roles = recorded.map((role) => (known.has(role) ? role : COMPUTER));
    return addSave({ record: { ...record, roles }, isOver: over });
  } catch (cause) {
    throw new InputError(`Cannot open ${quote(file.name)}. ${messageOf(cause)}`, { cause });
  }
}

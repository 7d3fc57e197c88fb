import { Store } from '@paddock/ui/store';
import * as z from 'zod/mini';
import { Vault } from './vault.ts';

export const THEMES = ['system', 'light', 'dark'] as const;

const schema = z.object({
  theme: z.prefault(z.enum(THEMES), 'system'),
  ignoreCase: z.prefault(z.boolean(), false),
  countCodes: z.prefault(z.boolean(), false),
  warnOfContradictions: z.prefault(z.boolean(), false),
});

export type Settings = z.infer<typeof schema>;

const ID = 'all';
const vault = new Vault('setting', 1, schema);
const read = (): Settings => vault.read(ID) ?? schema.parse({});

export const settings = new Store(read());

export function changeSettings(change: Partial<Settings>): void {
  // Read afresh, as another tab may have changed others.
  settings.update({ ...read(), ...change });
  vault.write(ID, settings.get());
}

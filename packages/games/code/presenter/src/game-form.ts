import { gameFields, type Draft, type Field } from '@paddock/client';
import { FAMILY } from '@paddock/code-rules';
import type { Paddock, Preset } from '@paddock/engine';

export function codePresetsOf({ rules, presets }: Paddock['catalog']): Preset[] {
  return presets.filter((preset) => rules.find(({ id }) => id === preset.rules)?.family === FAMILY);
}

/** The form that chooses a code game, and seats no one. */
export function codeGameFields(catalog: Paddock['catalog'], draft: Draft): Field[] {
  return gameFields(catalog, draft, codePresetsOf(catalog));
}

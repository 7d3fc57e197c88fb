import type { Paddock, Preset } from '@paddock/engine';
import { lineupsFor, type Lineup } from '@paddock/ui';

export interface MenuItem {
  readonly preset: Preset;
  readonly lineups: readonly Lineup[];
}

export function loadMenu(paddock: Paddock): Promise<MenuItem[]> {
  return Promise.all(
    paddock.catalog.presets.map(async (preset) => {
      const { game } = await paddock.setUp({ game: preset.id });
      return { preset, lineups: lineupsFor(game) };
    }),
  );
}

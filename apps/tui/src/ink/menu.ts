import { FAMILY } from '@paddock/code-games';
import type { Paddock, Preset } from '@paddock/engine';
import { CODE_LINEUPS, lineupsFor, type Lineup } from '@paddock/ui';

export interface MenuItem {
  readonly preset: Preset;
  readonly lineups: readonly Lineup[];
}

export function loadMenu(paddock: Paddock): Promise<MenuItem[]> {
  const lineupsOf = async ({ id, rules }: Preset): Promise<readonly Lineup[]> => {
    // Setting up a code game may load its lists, and its seats are known without that.
    if (paddock.catalog.rules.some((each) => each.id === rules && each.family === FAMILY))
      return CODE_LINEUPS;
    // A game that cannot be set up says why when it is chosen, and must not hide the others.
    return paddock.setUp({ game: id }).then(
      ({ game }) => lineupsFor(game),
      () => CODE_LINEUPS.slice(0, 1),
    );
  };
  return Promise.all(
    paddock.catalog.presets.map(async (preset) => ({ preset, lineups: await lineupsOf(preset) })),
  );
}

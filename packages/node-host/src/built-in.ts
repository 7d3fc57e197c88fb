// The one table of what the programs come with.
import { carcassonne } from '@paddock/carcassonne';
import { carcassonneAi } from '@paddock/carcassonne-ai';
import { carcassonneExpansions } from '@paddock/carcassonne-expansions';
import { CARCASSONNE_FLAGS } from '@paddock/carcassonne-ui/flags';
import type { FamilyTable } from '@paddock/client';
import type { AnalysisTable } from '@paddock/client/workers';
import { codeGames } from '@paddock/code-games';
import { codeSolver } from '@paddock/code-solver';
import {
  CODE_FILE_READERS,
  CODE_FLAGS,
  CODE_SEAT_FLAGS,
  type FileReader,
} from '@paddock/code-ui/flags';
import { codeVariants } from '@paddock/code-variants';
import type { Game, Plugin } from '@paddock/engine';
import type { OnlinePolicy } from '@paddock/room';

export const BUILT_IN: readonly Plugin[] = [
  codeGames,
  codeSolver,
  codeVariants,
  carcassonne,
  carcassonneAi,
  carcassonneExpansions,
];

type Flags = readonly (readonly [flag: string, description: string])[];

/** Each sets the option of its own name. */
export const OPTION_FLAGS: Flags = [...CODE_FLAGS, ...CARCASSONNE_FLAGS];

/** By option, for those of the flags that name a file. */
export const FILE_READERS: Readonly<Record<string, FileReader>> = {
  ...CODE_FILE_READERS,
};

/** Each fills the seat of its own name. */
export const SEAT_FLAGS: Flags = CODE_SEAT_FLAGS;

export const FAMILIES: FamilyTable = {
  code: () => import('@paddock/code-ui/narrated-family'),
  carcassonne: () => import('@paddock/carcassonne-ui/family'),
};

/** By family, for those that ask something of a server. */
export const ONLINE_POLICIES: Readonly<
  Record<string, () => Promise<{ onlinePolicyFor(game: Game): OnlinePolicy }>>
> = {
  code: () => import('@paddock/code-ui/online-policy'),
};

export const ANALYSES: AnalysisTable = {
  code: () => import('@paddock/code-ui/analysis'),
  carcassonne: () => import('@paddock/carcassonne-ui/analysis'),
};

// The one table of the site's families, and of what is fetched for each only when it is needed.
import type { FamilyTable } from '@paddock/client';
import type { AnalysisTable } from '@paddock/client/workers';
import { codeGames } from '@paddock/code-games';
import { createFamily } from '@paddock/code-ui/family';
import { codeVariants } from '@paddock/code-variants';
import type { Plugin } from '@paddock/engine';

type Bundle = () => Promise<{ readonly plugins: readonly Plugin[] }>;

/** On a large game their roles take longer than a page may stand still. */
const VARIANTS: Plugin = {
  ...codeVariants,
  roles: codeVariants.roles?.map((role) => ({ ...role, slow: true })),
};

/** In the first load. */
export const AT_HAND: readonly Plugin[] = [codeGames, VARIANTS];

/** By family: what any game of it needs, and the roles beyond its usual seating. */
export const BUNDLES: Readonly<
  Record<string, { readonly rules?: Bundle; readonly roles?: Bundle }>
> = {
  code: { roles: () => import('./solver-plugins.ts') },
  carcassonne: { rules: () => import('./carcassonne-plugins.ts') },
};

export const FAMILIES: FamilyTable = {
  code: async () => ({ createFamily }),
  carcassonne: () => import('@paddock/carcassonne-ui/family'),
};

export const ANALYSES: AnalysisTable = {
  code: () => import('@paddock/code-ui/analysis'),
  carcassonne: () => import('@paddock/carcassonne-ui/analysis'),
};

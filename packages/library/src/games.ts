import { carcassonneAi } from '@paddock/carcassonne-ai';
import { carcassonneExpansions } from '@paddock/carcassonne-expansions';
import { carcassonne } from '@paddock/carcassonne-rules';
import { codeGames } from '@paddock/code-rules';
import { codeSolver } from '@paddock/code-solver';
import { codeVariants } from '@paddock/code-variants';
import type { Plugin } from '@paddock/engine';

/** Every game and role that the programs come with: `createPaddock({ plugins: builtInGames })`. */
export const builtInGames: readonly Plugin[] = [
  codeGames,
  codeSolver,
  codeVariants,
  carcassonne,
  carcassonneAi,
  carcassonneExpansions,
];

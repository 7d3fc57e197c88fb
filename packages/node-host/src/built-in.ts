import { carcassonne } from '@paddock/carcassonne';
import { carcassonneAi } from '@paddock/carcassonne-ai';
import { codeGames } from '@paddock/code-games';
import { codeSolver } from '@paddock/code-solver';
import { codeVariants } from '@paddock/code-variants';
import type { Plugin } from '@paddock/engine';

export const BUILT_IN: readonly Plugin[] = [
  codeGames,
  codeSolver,
  codeVariants,
  carcassonne,
  carcassonneAi,
];

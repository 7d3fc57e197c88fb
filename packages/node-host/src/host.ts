import { codeGames } from '@paddock/code-games';
import { codeSolver } from '@paddock/code-solver';
import { createPaddock, type Paddock, type Plugin } from '@paddock/engine';

const BUILT_IN: readonly Plugin[] = [codeGames, codeSolver];

/** The engine with the built-in games, and whatever else an app brings. */
export function createHost(...plugins: readonly Plugin[]): Paddock {
  return createPaddock({ plugins: [...BUILT_IN, ...plugins] });
}

import { createPaddock, type Paddock, type Plugin } from '@paddock/engine';
import { BUILT_IN } from './built-in.ts';

/** The engine with the built-in games, and whatever else an app brings. */
export function createHost(...plugins: readonly Plugin[]): Paddock {
  return createPaddock({ plugins: [...BUILT_IN, ...plugins] });
}

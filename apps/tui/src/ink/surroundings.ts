import { createContext, useContext, type Context } from 'react';

import type { Services } from '../services.ts';
import type { Exits } from '../terminal.ts';
import type { Desk } from './desk.ts';

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

/** What every screen may use. */
export interface Surroundings extends Services {
  readonly window: Size;
  readonly desk: Desk;
  readonly exits: Exits;
}

export const SURROUNDINGS: Context<Surroundings | undefined> = createContext<
  Surroundings | undefined
>(undefined);

export function useSurroundings(): Surroundings {
  return useContext(SURROUNDINGS)!;
}

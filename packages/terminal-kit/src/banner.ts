import { createContext, type Context, type ReactNode } from 'react';

/** Rows that every frame keeps below its title, for what surrounds a game on a server. */
export interface Banner {
  readonly rows: number;
  readonly content: ReactNode;
}

export const BANNER: Context<Banner> = createContext<Banner>({ rows: 0, content: null });

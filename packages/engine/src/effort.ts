export const LEVELS = ['easy', 'normal', 'hard'] as const;

export type Level = (typeof LEVELS)[number];

/** How hard the user has asked the computer to try. A role heeds whatever applies to it. */
export interface Effort {
  /** `normal`, if it is left out. Either budget below overrules it. */
  readonly level?: Level | undefined;
  /** How long a role that searches should think about a turn. */
  readonly thinkMs?: number | undefined;
  /**
   * How many games or positions a searching role should try for a turn. Unlike a time, it is
   * repeatable.
   */
  readonly playouts?: number | undefined;
}

export function effortOf({ level, thinkMs, playouts }: Effort): Effort {
  return { level, thinkMs, playouts };
}

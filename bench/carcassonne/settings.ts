export interface Settings {
  readonly peer?: string;
  readonly rounds: number;
  readonly threads: number;
  readonly games: number;
  readonly thinkMs: number;
}

export const GAME: readonly string[] = ['carcassonne', '--farmers', '--seed', 'bench', '--json'];
export const ALL_EXPANSIONS: readonly string[] = ['river', 'inns', 'traders', 'abbot'].flatMap(
  (id) => ['--expansion', id],
);

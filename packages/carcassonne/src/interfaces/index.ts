export type * from './administrator.ts';
export * from './compass.ts';
export * from './follower.ts';
export type * from './full-graph.ts';
export type * from './graph.ts';
export type * from './player.ts';
export type * from './result.ts';
export type * from './tile.ts';
export type * from './turn.ts';

export { checkGraph, type GraphCheckSettings } from './check-graph.ts';
export { checkPlayer, type PlayerCheckSettings } from './check-player.ts';

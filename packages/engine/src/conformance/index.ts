export { checkGame, type CheckSettings } from './check-game.ts';
export { checkPluginAmong } from './check-plugin.ts';
export { demand } from './fault.ts';
export type { Monitor } from './monitor.ts';
export { checkShape } from './shape.ts';

export { checkGame, type CheckSettings } from './check-game.ts';

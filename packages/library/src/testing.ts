export {
  checkGraph,
  checkPlayer,
  type GraphCheckSettings,
  type PlayerCheckSettings,
} from '@paddock/carcassonne/testing';
export { checkGame, type CheckSettings } from '@paddock/engine/testing';

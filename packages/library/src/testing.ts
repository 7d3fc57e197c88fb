export { checkGame, type CheckSettings } from '@paddock/engine/testing';

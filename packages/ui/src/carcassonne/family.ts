export { CarcassonneGame } from '@paddock/carcassonne';
export { CarcassonneDialogue } from './dialogue.ts';

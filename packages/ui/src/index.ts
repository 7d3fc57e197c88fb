export { Cursor } from './carcassonne/cursor.ts';
export { CarcassonneDialogue } from './carcassonne/dialogue.ts';
export {
  describeAdvice,
  describeClaim,
  describeEvent,
  describeHolding,
  describeWorth,
} from './carcassonne/narration.ts';
export { numberedMarkers, sitesOf } from './carcassonne/options.ts';
export { Survey } from './carcassonne/survey.ts';
export { Cast } from './cast.ts';
export { CodeDialogue } from './code/dialogue.ts';
export {
  describeTerms,
  describeProbe,
  quitCaveat,
  samplingCaveat,
  UNDECIDED,
} from './code/narration.ts';
export { editEntry, EMPTY_ENTRY, entryText, insertText, type Edit, type Entry } from './entry.ts';
export {
  CODE_LINEUPS,
  dialogueFor,
  lineupsFor,
  recordedRoles,
  type Lineup,
  type Preferences,
} from './families.ts';
export type { FrontEnd, Notice, Prompt, Scene } from './front-end.ts';
export type { Progress } from './journal.ts';
export { checkPlan, Session, type Plan } from './session.ts';
export { TextDialogue } from './text-dialogue.ts';
export { HUMAN, humanPlugin } from './human.ts';

export { isQuit } from './commands.ts';
export { createServices, type AppAdapters, type Services } from './services.ts';
export { describeProgress, nameSave } from './describe-save.ts';
export { DEFAULT_GAME, type Family, type FamilyTable, type Lineup } from './family.ts';
export { describeForfeit, describeOutcome } from './outcome.ts';
export { Participants } from './participants.ts';
export type { LocalGame } from './local-games.ts';
export type { PlayOptions, PlayState } from './play-state.ts';
export type { PlayStore } from './play-store.ts';
export {
  problem,
  type Notice,
  type Preferences,
  type Presenter,
  type Prompt,
  type Reaction,
} from './presenter.ts';
export type { Scene } from './scene.ts';
export {
  draftOf,
  fieldsOf,
  gameFields,
  settleDraft,
  stepField,
  type Draft,
  type Field,
} from './setup-form.ts';
export { Store } from './store.ts';
export { defaultLineups } from './text-family.ts';

export { BoardAnalysis } from './board-analysis.ts';
export { Cursor } from './cursor.ts';
export {
  describeAdvice,
  describeClaim,
  describeEvent,
  describeHolding,
  describeWorth,
} from './narration.ts';
export { numberedMarkers, sitesOf } from './options.ts';
export type { CarcassonneScene } from './presenter.ts';

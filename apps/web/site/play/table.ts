import type { Scene } from '@paddock/ui';
import type { Sitting } from './sitting.ts';

/** What the table of any family of games is given. */
export interface TableProps {
  readonly sitting: Sitting;
  readonly scene: Scene;
}

import { ok } from '@paddock/engine';
import type { Format } from './format.ts';
import { SAVE_FORMAT } from './save-format.ts';
import { SAVE_VERSION, type Save, type SaveMetadata, type SaveSummary } from './save.ts';

/**
 * Enough of a save to sort and filter it. Checking every field of thousands would take seconds, so
 * the rest waits until the game is shown.
 */
export interface ListedSave extends Pick<SaveMetadata, 'status' | 'playedAt' | 'isWatched'> {
  readonly game: string;
  /** Nothing if it turns out to be damaged. */
  summary(): SaveSummary | undefined;
}

export const LISTED_FORMAT: Format<ListedSave> = {
  isNewer: (json) => SAVE_FORMAT.isNewer(json),
  read(json, source) {
    if (!isListable(json)) {
      const save = SAVE_FORMAT.read(json, source);
      return save.ok ? ok(listed(save.value)) : save;
    }
    return ok(
      listed(json, () => {
        const save = SAVE_FORMAT.read(json, source);
        return save.ok ? save.value : undefined;
      }),
    );
  },
};

export function listed(save: SaveSummary, summary: ListedSave['summary'] = () => save): ListedSave {
  const { status, playedAt, isWatched } = save.sitting;
  return { game: save.game, status, playedAt, isWatched, summary };
}

/** Earlier versions lack some of these fields. */
function isListable(json: unknown): json is SaveSummary {
  const { game, sitting } = Object(json) as Partial<Save>;
  return (
    typeof game === 'string' &&
    sitting?.version === SAVE_VERSION &&
    typeof sitting.playedAt === 'number' &&
    typeof sitting.status === 'string'
  );
}

import { formatRecord, messageOf, type GameRecord } from '@paddock/engine';
import { checkWritable, writeText, type Warn } from '@paddock/node-host';

/**
 * Saves a game to `path` after every move. A disk that fails warns once, and the game goes on.
 * @param resumed its fields that we do not know are kept, for as long as that game lasts
 */
export function autosave(
  path: string,
  warn: Warn,
  resumed: GameRecord | undefined,
): (record: GameRecord) => Promise<void> {
  checkWritable(path);
  let inherited = resumed;
  let isFailing = false;
  return async (record) => {
    if (record.moves.length === 0 && inherited?.moves.length !== 0) inherited = undefined;
    try {
      await writeText(path, formatRecord({ ...inherited, ...record }));
      isFailing = false;
    } catch (error) {
      if (!isFailing) warn(`${messageOf(error)} The game goes on unsaved.`);
      isFailing = true;
    }
  };
}

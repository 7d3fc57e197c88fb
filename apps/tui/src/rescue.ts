import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { formatRecord, messageOf, type GameRecord } from '@paddock/engine';
import { homeFolder, writeText } from '@paddock/node-host';

/** Keeps a game that an error has cut short, and gives the sentence that says where. */
export async function rescue(record: GameRecord): Promise<string> {
  const path = join(homeFolder(), `rescued-${new Date().toISOString().replace(/\D/g, '')}.json`);
  try {
    mkdirSync(homeFolder(), { recursive: true });
    await writeText(path, formatRecord(record));
    return `The game so far is saved in ${path}, and --resume goes on with it.`;
  } catch (error) {
    return `The game could not be saved (${messageOf(error)}). Its record is ${JSON.stringify(record)}`;
  }
}

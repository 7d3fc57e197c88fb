import { formatRecord, type GameRecord } from '@paddock/engine';

export const NO_SUCH_SAVE =
  'This browser has no such saved game. To bring one from elsewhere, open its record under History.';

export function downloadRecord(record: GameRecord): void {
  download(`${record.game}.json`, formatRecord(record));
}

export function download(name: string, json: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([json], { type: 'application/json' }));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}

import { formatRecord, type GameRecord } from '@paddock/engine';

export function downloadRecord(record: GameRecord): void {
  const file = new Blob([formatRecord(record)], { type: 'application/json' });
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = `${record.game}.json`;
  link.click();
  URL.revokeObjectURL(link.href);
}

import { useServices } from '@paddock/client/hooks';
import { count, InputError, orThrow, parseJson } from '@paddock/engine';
import { Backups, localDate } from '@paddock/storage';
import { useState, type ReactElement } from 'react';
import { FileButton } from '../parts/file-button.tsx';
import { Icon } from '../parts/icon.tsx';
import { download } from '../storage/files.ts';

export function BackupPanel(): ReactElement {
  const { clock, lobby, saves, settings, storage } = useServices();
  const backups = new Backups(storage, saves);
  const [restored, setRestored] = useState<number>();
  const save = async (): Promise<void> => {
    // One whose plugin has gone cannot be played on here either.
    for (const game of await saves.list('unfinished')) await lobby.export(game).catch(() => {});
    download(`paddock-${localDate(clock.now())}.json`, JSON.stringify(await backups.make()));
  };
  const restore = async (text: string): Promise<void> => {
    setRestored(await backups.restore(orThrow(parseJson(text), InputError)));
    await settings.load();
  };
  return (
    <section className="panel">
      <h2>Your games and statistics</h2>
      <p>
        They stay in this browser, and Safari may clear a site that is not used for seven days. A
        backup holds all of them. It holds secrets too, so an unfinished code game then counts as
        one with help.
      </p>
      <button type="button" onClick={() => void save()}>
        <Icon name="download" /> Export everything
      </button>
      <FileButton onText={restore}>Import a backup</FileButton>
      {restored !== undefined && (
        <output className="notice success">Imported {count(restored, 'entry', 'entries')}.</output>
      )}
    </section>
  );
}

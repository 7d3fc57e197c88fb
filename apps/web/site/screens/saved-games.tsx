import { count, messageOf } from '@paddock/engine';
import { useState, type ReactElement } from 'react';
import { Problem } from '../parts/awaited.tsx';
import { Dialog } from '../parts/dialog.tsx';
import { Icon, IconButton } from '../parts/icon.tsx';
import { Page } from '../parts/page.tsx';
import { titleOf } from '../parts/title-of.ts';
import { addressOf, go } from '../shell/route.ts';
import { downloadRecord } from '../storage/download.ts';
import { listSaves, removeSave, type Save } from '../storage/saves.ts';
import { uploadRecord } from '../storage/upload.ts';

export default function SavedGamesScreen(): ReactElement {
  const [problem, setProblem] = useState<string>();
  const [doomed, setDoomed] = useState<Save>();
  const saves = listSaves();
  const open = (input: HTMLInputElement): void => {
    const [file] = input.files ?? [];
    // Or choosing the same file again, once it is mended, would be no change.
    input.value = '';
    if (!file) return;
    uploadRecord(file).then(
      (id) => go(addressOf('game', id)),
      (error: unknown) => setProblem(messageOf(error)),
    );
  };
  const remove = ({ id }: Save): void => {
    removeSave(id);
    setDoomed(undefined);
  };
  return (
    <Page title="Saved games">
      <p className="lede">
        Every move is saved as you make it. Records go to and from the terminal app, with{' '}
        <code>--save</code> and <code>--resume</code>.
      </p>
      <label className="button">
        <Icon name="upload" /> Open a record
        <input className="unseen" type="file" onChange={({ target }) => open(target)} />
      </label>
      {problem && <Problem>{problem}</Problem>}
      <ul className="saves">
        {saves.map((save) => (
          <li key={save.id} className="card">
            <a href={addressOf('game', save.id)}>
              <b>{titleOf(save.record.game)}</b> <small>{describe(save)}</small>
            </a>
            <IconButton
              icon="download"
              label="Download the record"
              onClick={() => downloadRecord(save.record)}
            />
            <IconButton icon="close" label="Delete" onClick={() => setDoomed(save)} />
          </li>
        ))}
      </ul>
      {doomed && (
        <Dialog title="Delete this game?" onClose={() => setDoomed(undefined)}>
          <p>
            {titleOf(doomed.record.game)}: {describe(doomed)}
          </p>
          <button type="button" className="primary" onClick={() => remove(doomed)}>
            Yes, delete it
          </button>
        </Dialog>
      )}
    </Page>
  );
}

function describe({ isOver, record, savedAt }: Save): string {
  const when = new Date(savedAt).toLocaleString('en-GB', {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  return `${isOver ? 'Finished' : 'In play'}, ${count(record.moves.length, 'move')}, ${when}`;
}

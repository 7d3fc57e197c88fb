import { describeProgress, nameSave } from '@paddock/client';
import { useServices, useStored } from '@paddock/client/hooks';
import { COMPUTER, InputError, orThrow, parseRecord } from '@paddock/engine';
import type { Save } from '@paddock/storage';
import { useState, type ReactElement } from 'react';
import { Dialog } from '../parts/dialog.tsx';
import { FileButton } from '../parts/file-button.tsx';
import { IconButton } from '../parts/icon.tsx';
import { Page } from '../parts/page.tsx';
import { titleOf } from '../parts/title-of.ts';
import { addressOf, go } from '../shell/route.ts';
import { downloadRecord } from '../storage/files.ts';

export default function SavedGamesScreen(): ReactElement {
  const { clock, lobby, plugins, saves } = useServices();
  const listed = useStored(() => saves.list('unfinished', 'finished')).value ?? [];
  const [doomed, setDoomed] = useState<Save>();
  const open = async (text: string): Promise<void> => {
    const record = orThrow(parseRecord(text), InputError);
    const known = (await plugins.withAllRoles(record.game)).catalog.roles.map(({ id }) => id);
    // A page can start no program, and loads no plugin that a record names.
    const roles = (await lobby.rolesOf(record)).map((role) =>
      known.includes(role) ? role : COMPUTER,
    );
    go(addressOf('game', await lobby.keep(await lobby.adopt(record, { roles }))));
  };
  const remove = (save: Save): void => {
    void saves.remove(save.sitting.id);
    setDoomed(undefined);
  };
  const describe = (save: Save): string =>
    `${save.sitting.status === 'finished' ? 'Finished' : 'In play'}, ${describeProgress(save, clock.now())}`;
  return (
    <Page title="Saved games">
      <p className="lede">
        Every move is saved as you make it. Records go to and from the terminal app, with{' '}
        <code>--save</code> and <code>--resume</code>.
      </p>
      <FileButton onText={open}>Open a record</FileButton>
      <ul className="saves">
        {listed.map((save) => (
          <li key={save.sitting.id} className="card">
            <a href={addressOf('game', save.sitting.id)}>
              <b>{titleOf(nameSave(save))}</b> <small>{describe(save)}</small>
            </a>
            <IconButton
              icon="download"
              label="Download the record"
              onClick={() =>
                void lobby.export(save).then(downloadRecord, () => downloadRecord(save))
              }
            />
            <IconButton icon="close" label="Delete" onClick={() => setDoomed(save)} />
          </li>
        ))}
      </ul>
      {doomed && (
        <Dialog title="Delete this game?" onClose={() => setDoomed(undefined)}>
          <p>
            {titleOf(nameSave(doomed))}: {describe(doomed)}
          </p>
          <button type="button" className="primary" onClick={() => remove(doomed)}>
            Yes, delete it
          </button>
        </Dialog>
      )}
    </Page>
  );
}

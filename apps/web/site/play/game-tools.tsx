import { useStore } from '@paddock/client/hooks';
import { Dialog, IconButton, type TableProps } from '@paddock/web-kit';
import { useState, type ReactElement } from 'react';
import { downloadRecord } from '../storage/files.ts';

/** What every game has in its header. */
export function GameTools({ play, scene, presenter }: TableProps): ReactElement {
  useStore(play);
  const [open, setOpen] = useState<'rules' | 'give up'>();
  const close = (): void => setOpen(undefined);
  const { participants, turn, allowed } = scene;
  const quitter = participants.viewer === null && turn !== null && participants.name(turn);
  const giveUp = (): void => {
    close();
    play.send({ type: 'resign' });
  };
  return (
    <>
      <IconButton icon="help" label="Rules" onClick={() => setOpen('rules')} />
      <IconButton
        icon="download"
        label="Download the record"
        unavailable={!allowed.includes('export')}
        onClick={() => void play.export().then(downloadRecord)}
      />
      <IconButton
        icon="flag"
        label="Give up"
        unavailable={!play.can('resign')}
        onClick={() => setOpen('give up')}
      />
      {open === 'rules' && (
        <Dialog title="Rules" onClose={close}>
          {presenter.rules().map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
        </Dialog>
      )}
      {open === 'give up' && (
        <Dialog title={quitter ? `${quitter}, give up?` : 'Give up?'} onClose={close}>
          <p>It counts as a loss. If you just leave, the game will wait for you.</p>
          <button type="button" className="primary" onClick={giveUp}>
            Yes, give up
          </button>
        </Dialog>
      )}
    </>
  );
}

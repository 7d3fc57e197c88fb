import { describeTime, removeFromHistory, saveOfRow, type HistoryRow } from '@paddock/client';
import { useServices } from '@paddock/client/hooks';
import { messageOf } from '@paddock/engine';
import { addressOf, Dialog, IconButton, Problem, titleOf } from '@paddock/web-kit';
import { useState, type ReactElement } from 'react';
import { linkTo } from '../online/seat-link.ts';
import { downloadRecord } from '../storage/files.ts';

/** One game of the History: the way into it, its download and its deletion. */
export function HistoryCard({ row }: { readonly row: HistoryRow }): ReactElement {
  const services = useServices();
  const [deleting, setDeleting] = useState<{ problem?: string }>();
  const { id, name, terms, players, result, progress, playedAt, save, seat } = row;
  const summary = (
    <>
      <b>{titleOf(name)}</b> {terms && <small>{terms}</small>}{' '}
      <span>
        <strong>{result}</strong>
        {progress && `, ${progress}`}
      </span>{' '}
      <small>
        {players.join(' v ')} ·{' '}
        <time dateTime={new Date(playedAt).toISOString()}>
          {describeTime(playedAt, services.clock.now())}
        </time>
      </small>
    </>
  );
  const download = async (): Promise<void> => {
    const whole = await saveOfRow(services, row);
    // A game whose plugin has gone can still be taken elsewhere.
    downloadRecord(await services.lobby.export(whole).catch(() => whole));
  };
  const remove = (): void =>
    void removeFromHistory(services, row).catch((error: unknown) =>
      setDeleting({ problem: messageOf(error) }),
    );
  return (
    <li className="card">
      <a href={seat ? linkTo(seat) : addressOf('game', id)}>{summary}</a>
      {save && (
        <IconButton icon="download" label="Download the record" onClick={() => void download()} />
      )}
      <IconButton icon="close" label="Delete" onClick={() => setDeleting({})} />
      {deleting && (
        <Dialog title="Delete this game?" onClose={() => setDeleting(undefined)}>
          <p>{summary}</p>
          {deleting.problem && <Problem>{deleting.problem}</Problem>}
          <button type="button" className="primary" onClick={remove}>
            Yes, delete it
          </button>
        </Dialog>
      )}
    </li>
  );
}

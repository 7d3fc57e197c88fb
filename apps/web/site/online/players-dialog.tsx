import { describePresence, describeWatchers, othersIn, type RemoteGame } from '@paddock/online';
import { Dialog } from '@paddock/web-kit';
import type { ReactElement } from 'react';
import { LinkPanel } from './link-panel.tsx';
import { NameForm } from './name-form.tsx';

interface Props {
  readonly remote: RemoteGame;
  readonly onLinks: () => void;
  readonly onClose: () => void;
}

export function PlayersDialog({ remote, onLinks, onClose }: Props): ReactElement {
  const { company } = remote;
  const watchers = describeWatchers(company);
  return (
    <Dialog title="Players" onClose={onClose}>
      <NameForm remote={remote} onDone={onClose} />
      <ul>
        {othersIn(company).map((number) => (
          <li key={number}>{describePresence(company, number)}</li>
        ))}
        {watchers && <li>{watchers}</li>}
      </ul>
      <details>
        <summary>Go on from another device</summary>
        <LinkPanel label="Your own link" link={remote.link} />
      </details>
      {remote.links.length > 0 && (
        <button type="button" onClick={onLinks}>
          The links for friends and watchers
        </button>
      )}
    </Dialog>
  );
}

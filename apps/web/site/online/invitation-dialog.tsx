import type { RemoteGame } from '@paddock/online';
import { Dialog } from '@paddock/web-kit';
import { useState, type ReactElement } from 'react';
import { LinkPanel } from './link-panel.tsx';
import { NameForm } from './name-form.tsx';

interface Props {
  readonly remote: RemoteGame;
  readonly onClose: () => void;
}

/** One link at a time: the first that is yet to be opened, until another is chosen. */
export function InvitationDialog({ remote, onClose }: Props): ReactElement {
  const { links } = remote;
  const [chosen, choose] = useState<string>();
  const shown =
    links.find(({ link, isAwaited }) => (chosen ? link === chosen : isAwaited)) ?? links.at(-1)!;
  return (
    <Dialog title="Send this link" onClose={onClose}>
      <fieldset className="choices" aria-label="Whose link">
        {links.map(({ name, link }) => (
          <button
            type="button"
            key={link}
            aria-pressed={link === shown.link}
            onClick={() => choose(link)}
          >
            For {name}
          </button>
        ))}
      </fieldset>
      <LinkPanel label={`The link for ${shown.name}`} link={shown.link} />
      <NameForm remote={remote} />
    </Dialog>
  );
}

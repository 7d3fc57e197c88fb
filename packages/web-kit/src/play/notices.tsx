import type { Notice } from '@paddock/client';
import type { ReactElement } from 'react';
import { IconButton } from '../parts/icon.tsx';
import { Waited } from '../parts/waited.tsx';

interface Props {
  readonly notices: readonly Notice[];
  /** What has just happened on the board, for those who cannot see it. */
  readonly spoken?: string;
  /** For the notices that last. */
  readonly onDismiss?: () => void;
}

/** It is always there, as a screen reader announces only what changes in a region that it knows. */
export function Notices({ notices, spoken, onDismiss }: Props): ReactElement {
  return (
    <output className="notices">
      <span className="unseen">{spoken}</span>
      {notices.map(({ tone, text, lasts }) => (
        <span key={text} className={`notice ${tone} ${lasts ?? ''}`}>
          {text}
          {lasts === 'until-done' && <Waited onCancel={onDismiss} />}
          {lasts === 'until-dismissed' && onDismiss && (
            <IconButton icon="close" label="Dismiss" onClick={onDismiss} />
          )}
        </span>
      ))}
    </output>
  );
}

/** Remarks for when nothing else has been said. */
export function tips(...texts: readonly (string | false | null | undefined)[]): Notice[] {
  return texts.filter((text) => typeof text === 'string').map((text) => ({ tone: 'plain', text }));
}

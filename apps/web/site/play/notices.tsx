import type { Notice } from '@paddock/client';
import type { ReactElement } from 'react';

interface Props {
  readonly notices: readonly Notice[];
  /** What has just happened on the board, for those who cannot see it. */
  readonly spoken?: string;
}

/** It is always there, as a screen reader announces only what changes in a region that it knows. */
export function Notices({ notices, spoken }: Props): ReactElement {
  return (
    <output className="notices">
      <span className="unseen">{spoken}</span>
      {notices.map(({ tone, text }) => (
        <span key={text} className={`notice ${tone}`}>
          {text}
        </span>
      ))}
    </output>
  );
}

/** Remarks for when nothing else has been said. */
export function tips(...texts: readonly (string | false | null | undefined)[]): Notice[] {
  return texts.filter((text) => typeof text === 'string').map((text) => ({ tone: 'plain', text }));
}

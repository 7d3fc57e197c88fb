import type { ReactElement } from 'react';

interface Props {
  readonly href: string;
  readonly name: string;
  readonly isFirst?: boolean;
  readonly children: string;
}

/** One of the large links at the top of the home screen. */
export function Lead({ href, name, isFirst, children }: Props): ReactElement {
  return (
    <a className={isFirst ? 'card first' : 'card'} href={href}>
      <b>{name}</b> <small>{children}</small>
    </a>
  );
}

import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { Icon } from './icon.tsx';

interface Props {
  readonly title: string;
  readonly subtitle?: string;
  /** A `table` fills the window and never scrolls; a `wide` one fills its width too. */
  readonly layout?: 'sheet' | 'table' | 'wide table';
  readonly tools?: ReactNode;
  readonly children: ReactNode;
}

/** Any screen but the home screen. Focus starts at its heading, so a screen reader names it. */
export function Page({ title, subtitle, layout = 'sheet', tools, children }: Props): ReactElement {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  return (
    <div className={`page ${layout}`}>
      <title>{`${title} · Paddock`}</title>
      <header>
        <a className="tool" href="#/" aria-label="Home" title="Home">
          <Icon name="back" />
        </a>
        <h1 ref={heading} tabIndex={-1}>
          {title}
          {subtitle && <small> {subtitle}</small>}
        </h1>
        {tools}
      </header>
      <main>{children}</main>
    </div>
  );
}

import { isLocalLink } from '@paddock/online';
import type { ReactElement } from 'react';
import { encode } from 'uqr';
import { ShareButton } from '../parts/share-button.tsx';

interface Props {
  readonly label: string;
  readonly link: string;
}

/** A link, to be scanned, copied or selected. */
export function LinkPanel({ label, link }: Props): ReactElement {
  const { size, data } = encode(link, { border: 3 });
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return (
    <div className="link-panel">
      <svg viewBox={`0 0 ${size} ${size}`} role="img" aria-label="Its QR code">
        <path d={squares.join('')} />
      </svg>
      <textarea
        readOnly
        aria-label={label}
        rows={3}
        value={link}
        onFocus={({ target }) => target.select()}
      />
      {isLocalLink(link) && (
        <small>
          Only this machine can open it. Start paddock-server with --host 0.0.0.0 to let other
          devices in.
        </small>
      )}
      <ShareButton text={link}>Copy the link</ShareButton>
    </div>
  );
}

import { useOwnStore } from '@paddock/client/hooks';
import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { Frame, useFrameSize, type KeyHint } from './frame.tsx';
import { useKeys, type Press } from './keys.ts';

interface Props {
  readonly title: string;
  /** Each is one row high. */
  readonly lines: readonly ReactNode[];
  readonly keys?: readonly KeyHint[];
  /** Hears the keys that do not scroll. */
  readonly onPress: (press: Press) => void;
}

/** A screen to read, which scrolls where the window is too short for it. */
export function Pager({ title, lines, keys = [], onPress }: Props): ReactElement {
  const { rows } = useFrameSize();
  const [scroll, store] = useOwnStore({ top: 0 });
  const lowest = Math.max(0, lines.length - rows);
  const top = Math.min(scroll.top, lowest);
  const steps: Readonly<Record<Press, number>> = {
    up: -1,
    down: 1,
    'page-up': -rows,
    'page-down': rows,
  };
  useKeys((press) => {
    const step = steps[press];
    if (step === undefined) onPress(press);
    else store.update({ top: Math.max(0, Math.min(lowest, store.get().top + step)) });
  });
  return (
    <Frame
      title={title}
      aside={top < lowest ? '↓ more' : top > 0 ? '↑ more' : undefined}
      keys={[...keys, ...(lowest > 0 ? [['↑↓', 'scroll'] as const] : []), ['Esc', 'back']]}
    >
      {lines.slice(top, top + rows).map((line, row) => (
        <Box key={top + row} height={1} flexShrink={0} marginLeft={2}>
          {line}
        </Box>
      ))}
    </Frame>
  );
}

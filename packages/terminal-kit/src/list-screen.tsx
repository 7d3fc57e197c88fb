import { useStore } from '@paddock/client/hooks';
import { Box } from 'ink';
import type { ReactElement } from 'react';
import { useApp } from './app-context.ts';
import { Frame, useFrameSize, type KeyHint } from './frame.tsx';
import { List, type ListRow } from './list.tsx';
import { Notices, wrapNotices } from './notices.tsx';

interface Props {
  readonly title: string;
  readonly keys: readonly KeyHint[];
  readonly rows: readonly ListRow[];
  readonly chosen: number;
  readonly isForm?: boolean;
  /** Said below the list, unless something has gone wrong. */
  readonly caption: string;
}

export function ListScreen({ title, keys, caption, ...list }: Props): ReactElement {
  const area = useFrameSize();
  const { notices } = useStore(useApp().messages);
  const said = notices.length > 0 ? notices : [{ tone: 'plain', text: caption } as const];
  const lines = wrapNotices(said, area.columns, Math.ceil(area.rows / 2));
  return (
    <Frame title={title} keys={[...keys, ['Esc', 'back']]}>
      {list.rows.length > 0 && (
        <Box marginTop={1} flexShrink={0}>
          <List {...list} height={area.rows - 2 - Math.max(2, lines.length)} />
        </Box>
      )}
      <Box marginTop={1} flexShrink={0}>
        <Notices lines={lines} />
      </Box>
    </Frame>
  );
}

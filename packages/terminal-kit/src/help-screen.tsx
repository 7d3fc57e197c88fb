import { useOwnStore, useTask } from '@paddock/client/hooks';
import { oneLine, printable } from '@paddock/engine';
import { Text } from 'ink';
import type { ReactElement } from 'react';
import wrapAnsi from 'wrap-ansi';
import { useApp } from './app-context.ts';
import { wantsAscii } from './ascii.ts';
import { useFrameSize } from './frame.tsx';
import type { HelpPage, Passage } from './help-page.ts';
import { stepOf } from './keys.ts';
import { Pager } from './pager.tsx';
import { ACCENT } from './theme.ts';
import { cycle } from './viewport.ts';

interface Props {
  readonly pages: readonly HelpPage[];
  readonly first?: HelpPage;
  readonly onBack: () => void;
}

const TERM_WIDTH = 12;
const WIDEST = 74;
const TABS_BEHIND = 2;

export function HelpScreen({ pages, first, onBack }: Props): ReactElement {
  const width = Math.min(WIDEST, useFrameSize().columns - 2);
  const [{ page }, store] = useOwnStore({ page: first ? pages.indexOf(first) : 0 });
  const tabs = pages.map(({ title }, each) => (
    <Text
      key={title}
      bold={each === page}
      dimColor={each !== page}
      color={each === page ? ACCENT : undefined}
    >
      {each === page ? `[${oneLine(title)}] ` : ` ${oneLine(title)}  `}
    </Text>
  ));
  const { settings } = useApp();
  const { passages } = pages[page]!;
  const made = useTask(String(page), async () =>
    typeof passages === 'function' ? passages(wantsAscii(settings.get())) : passages,
  );
  const shown = typeof passages === 'function' ? (made.value ?? [made.problem ?? '']) : passages;
  const lines = shown.flatMap((passage) => linesOf(passage, width));
  return (
    <Pager
      key={page}
      title="how to play"
      lines={[
        null,
        <Text key="tabs" wrap="truncate">
          {tabs.slice(Math.max(0, page - TABS_BEHIND))}
        </Text>,
        null,
        ...lines,
      ]}
      keys={[['←→', 'page']]}
      onPress={(press) => {
        const step = stepOf(press, 'left', 'right');
        if (step) store.update({ page: cycle(store.get().page + step, pages.length) });
        else if (['escape', 'enter', '?'].includes(press)) onBack();
      }}
    />
  );
}

function linesOf(passage: Passage, width: number): ReactElement[] {
  const [term, text] = typeof passage === 'string' ? ['', passage] : passage;
  const indent = term ? TERM_WIDTH : 0;
  return wrapAnsi(printable(text), Math.max(1, width - indent))
    .split('\n')
    .map((line, row) => (
      <Text key={row} wrap="truncate">
        <Text bold>{(row === 0 ? term : '').padEnd(indent)}</Text>
        {line}
      </Text>
    ));
}

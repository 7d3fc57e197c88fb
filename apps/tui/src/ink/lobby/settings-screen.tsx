import { useOwnStore, useStore } from '@paddock/client/hooks';
import type { Settings } from '@paddock/storage';
import { cycle, ListScreen, stepOf, useApp, useKeys, type KeyHint } from '@paddock/terminal-kit';
import type { ReactElement } from 'react';

interface Switch {
  readonly key: Exclude<keyof Settings, 'theme' | 'plugins'>;
  readonly label: string;
  readonly caption: string;
}

const SWITCHES: readonly Switch[] = [
  {
    key: 'countCodes',
    label: 'Count the codes left',
    caption: 'Show how many codes still fit the replies.',
  },
  {
    key: 'warnOfContradictions',
    label: 'Warn of contradictions',
    caption: 'Ask again before playing a guess that an earlier row has ruled out.',
  },
  { key: 'ignoreCase', label: 'Ignore letter case', caption: 'Take abcd for ABCD.' },
  {
    key: 'ascii',
    label: 'ASCII only',
    caption: 'Draw with plain characters, for a terminal or a font that lacks the others.',
  },
];

const KEYS: readonly KeyHint[] = [
  ['Enter', 'switch'],
  ['↑↓', 'move'],
];

export function SettingsScreen({ onBack }: { readonly onBack: () => void }): ReactElement {
  const { settings } = useApp();
  const current = useStore(settings);
  const [{ chosen }, store] = useOwnStore({ chosen: 0 });
  useKeys((press) => {
    const at = store.get().chosen;
    const { key } = SWITCHES[at]!;
    const step = stepOf(press, 'up', 'down');
    if (step) store.update({ chosen: cycle(at + step, SWITCHES.length) });
    else if (press === 'escape') onBack();
    else if (['enter', ' ', 'left', 'right'].includes(press))
      settings.change({ [key]: !settings.get()[key] });
  });
  return (
    <ListScreen
      isForm
      title="settings"
      keys={KEYS}
      rows={SWITCHES.map(({ key, label }) => ({ label, detail: current[key] ? '● on' : '○ off' }))}
      chosen={chosen}
      caption={SWITCHES[chosen]!.caption}
    />
  );
}

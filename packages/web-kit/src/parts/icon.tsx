import type { ReactElement } from 'react';

const STROKES = {
  back: 'M15 5l-7 7 7 7',
  bars: 'M5 20v-7M12 20V4M19 20V9',
  bulb: 'M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z',
  clock: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7v5l3.5 2',
  close: 'M6 6l12 12M18 6L6 18',
  download: 'M12 4v11M7 11l5 5 5-5M5 20h14',
  erase: 'M9 5h12v14H9l-6-7zM12 9l6 6M18 9l-6 6',
  fit: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  flag: 'M6 21V4h12l-3 4 3 4H6',
  forward: 'M9 5l7 7-7 7',
  help: 'M9 9a3 3 0 1 1 5 2.2c-1.2 1-2 1.5-2 3M12 18v.1',
  minus: 'M5 12h14',
  pencil: 'M4 20l1-5L16 4l4 4L9 19zM14 6l4 4',
  plus: 'M5 12h14M12 5v14',
  rotate: 'M20 12a8 8 0 1 1-3-6.2M18 2v5h-5',
  send: 'M21 3L3 10l7 4 4 7zM10 14L21 3',
  sliders: 'M4 7h16M4 17h16M9 4v6M15 14v6',
  tiles: 'M4 4h7v7H4zM13 13h7v7h-7zM4 13h7v7H4z',
  tree: 'M12 4v7M5 20v-9h14v9M12 11v9',
  undo: 'M8 4L3 9l5 5M3 9h11a6 6 0 0 1 0 12h-3',
  upload: 'M12 16V5M7 9l5-5 5 5M5 20h14',
} as const;

export type IconName = keyof typeof STROKES;

export function Icon({ name }: { readonly name: IconName }): ReactElement {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={STROKES[name]} />
    </svg>
  );
}

interface Props {
  readonly icon: IconName;
  readonly label: string;
  /** It stays focusable, so that the keyboard keeps its place while the computer moves. */
  readonly unavailable?: boolean;
  readonly onClick: () => void;
}

export function IconButton({ icon, label, unavailable = false, onClick }: Props): ReactElement {
  return (
    <button
      type="button"
      className="tool"
      aria-label={label}
      title={label}
      aria-disabled={unavailable}
      onClick={unavailable ? undefined : onClick}
    >
      <Icon name={icon} />
    </button>
  );
}

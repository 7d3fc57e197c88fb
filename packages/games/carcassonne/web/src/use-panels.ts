import {
  fieldsOf,
  logOf,
  type BoardAnalysis,
  type CarcassonneScene,
  type FieldEntry,
  type Highlight,
} from '@paddock/carcassonne-presenter';
import { useMemo, useState, useSyncExternalStore } from 'react';

export type PanelName = 'standings' | 'log' | 'fields' | 'tiles';

export interface Panels {
  readonly shown: PanelName | undefined;
  readonly log: ReturnType<typeof logOf>;
  /** None, unless their panel is shown. */
  readonly fields: readonly FieldEntry[];
  /** The place of the entry that is chosen in the panel, and what that lights. */
  readonly chosen: number | undefined;
  readonly highlight: Highlight | undefined;
  readonly choose: (place: number | undefined) => void;
  toggle(name: PanelName): void;
  /** Back to the move in hand. */
  dismiss(): void;
}

/** As in the style sheet: there is room for a panel beside the move's buttons. */
const ROOMY = matchMedia('(min-width: 52rem) and (min-height: 32rem)');

function watchRoom(onChange: () => void): () => void {
  ROOMY.addEventListener('change', onChange);
  return () => ROOMY.removeEventListener('change', onChange);
}

/** Which panel is beside the board, and what is chosen in it. A game's end opens its standings. */
export function usePanels(scene: CarcassonneScene, analysis: BoardAnalysis): Panels {
  const { view } = scene;
  const isOver = view.phase === 'over';
  const isRoomy = useSyncExternalStore(watchRoom, () => ROOMY.matches);
  const [opened, open] = useState<{ name: PanelName | undefined; isOver: boolean }>();
  const [choice, setChoice] = useState<{ place: number | undefined; view: unknown }>();
  const usual = isOver ? 'standings' : isRoomy ? 'log' : undefined;
  const shown = (opened?.isOver === isOver ? opened.name : undefined) ?? usual;
  const log = useMemo(() => logOf(scene), [scene]);
  const fields = useMemo(
    () => (shown === 'fields' ? fieldsOf(scene, analysis) : []),
    [scene, analysis, shown],
  );
  // A move may reorder the entries, and should be seen anyway.
  const chosen = choice?.view === view ? choice.place : undefined;
  const highlightAt = (place: number): Highlight | undefined =>
    shown === 'tiles'
      ? analysis.highlight(analysis.regions[place]!)
      : (shown === 'log' ? log : fields)[place]?.highlight;
  const show = (name: PanelName | undefined): void => {
    open({ name, isOver });
    setChoice(undefined);
  };
  return {
    shown,
    log,
    fields,
    chosen,
    highlight: chosen === undefined ? undefined : highlightAt(chosen),
    choose: (place) => setChoice({ place, view }),
    toggle: (name) => show(name === shown ? undefined : name),
    dismiss: () => (isRoomy && shown !== 'fields' ? setChoice(undefined) : show(undefined)),
  };
}

import {
  fieldsOf,
  logOf,
  NO_FIELDS,
  type BoardAnalysis,
  type CarcassonneScene,
} from '@paddock/carcassonne-presenter';
import { HelpScreen } from '@paddock/terminal-kit';
import { useState, type ReactElement } from 'react';
import { EntryList } from './entry-list.tsx';
import { pagesOf } from './help-pages.ts';
import type { Aside } from './keys.ts';
import { Overview } from './overview.tsx';
import { needsSquares } from './board-pane.tsx';
import { TilesLeft } from './tiles-left.tsx';

interface Props {
  readonly scene: CarcassonneScene;
  readonly analysis: BoardAnalysis;
  /** The screen that they cover. */
  readonly children: (open: (aside: Aside) => void) => ReactElement;
}

/** The screens that cover a game, or its record, for a while. */
export function Asides({ scene, analysis, children }: Props): ReactElement {
  const [aside, setAside] = useState<Aside>();
  const onBack = (): void => setAside(undefined);
  const { view, game } = scene;
  const { tileSet, farmers } = game.terms;
  switch (aside) {
    case undefined:
      return children(setAside);
    case 'help':
      return <HelpScreen pages={pagesOf(game.terms)} onBack={onBack} />;
    case 'overview':
      return <Overview {...{ tileSet, view, onBack }} dead={analysis.deadSquares()} />;
    case 'tiles':
      return <TilesLeft {...{ tileSet, view, onBack }} />;
    case 'log':
      return (
        <EntryList
          title="log"
          entries={logOf(scene, needsSquares(scene))}
          ifEmpty="No tile has been laid yet."
          start={Infinity}
          {...{ scene, onBack }}
        />
      );
    case 'fields':
      return (
        <EntryList
          title="fields"
          entries={fieldsOf(scene, analysis)}
          ifEmpty={farmers ? NO_FIELDS : 'This game is played without farmers.'}
          start={0}
          {...{ scene, onBack }}
        />
      );
  }
}

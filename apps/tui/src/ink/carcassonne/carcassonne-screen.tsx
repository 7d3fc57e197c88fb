import type { CarcassonneMove } from '@paddock/carcassonne';
import type { CarcassonneScene } from '@paddock/carcassonne-ui';
import { useStore } from '@paddock/client/hooks';
import { useEffect, useState, type ReactElement } from 'react';
import { HelpScreen } from '../help-screen.tsx';
import type { ScreenProps } from '../screen.ts';
import { Controls } from './controls.ts';
import { CARCASSONNE_KEYS } from './help-pages.ts';
import type { Aside } from './keys.ts';
import { Overview } from './overview.tsx';
import { Table } from './table.tsx';
import { TilesLeft } from './tiles-left.tsx';

/** A game of Carcassonne, and the screens that may cover it for a while. */
export function CarcassonneScreen(props: ScreenProps<CarcassonneScene>): ReactElement {
  const { play, scene } = props;
  const [controls, setControls] = useState(() => new Controls(play, scene));
  if (controls.view !== scene.view) setControls(new Controls(play, scene));
  const [aside, setAside] = useState<Aside>();

  const advised = useStore(play).notices.at(-1)?.move as CarcassonneMove | undefined;
  useEffect(() => {
    if (advised) controls.update({ cursor: controls.get().cursor.goTo(advised), gaze: undefined });
  }, [advised, controls]);

  const covering = {
    tileSet: scene.game.terms.tileSet,
    view: scene.view,
    onBack: (): void => setAside(undefined),
  };
  switch (aside) {
    case 'help':
      return <HelpScreen first={CARCASSONNE_KEYS} onBack={covering.onBack} />;
    case 'overview':
      return <Overview {...covering} dead={controls.analysis.deadSquares()} />;
    case 'tiles':
      return <TilesLeft {...covering} />;
    case undefined:
      return <Table {...props} controls={controls} onAside={setAside} />;
  }
}

import { FAMILY as CODE } from '@paddock/code-games';
import { useStore } from '@paddock/ui/use-store';
import {
  createElement,
  lazy,
  Suspense,
  useEffect,
  useState,
  type ComponentType,
  type ReactElement,
} from 'react';
import { CodeTable } from '../code/code-table.tsx';
import { CARCASSONNE } from '../host/shelf.ts';
import { Busy, Problem } from '../parts/awaited.tsx';
import { Page } from '../parts/page.tsx';
import { titleOf } from '../parts/title-of.ts';
import type { Route } from '../shell/route.ts';
import { NO_SUCH_SAVE, readSave, type Save } from '../storage/saves.ts';
import { Farewell } from './farewell.tsx';
import { GameTools } from './game-tools.tsx';
import { Handover } from './handover.tsx';
import { Sitting } from './sitting.ts';
import type { TableProps } from './table.ts';
import { TextTable } from './text-table.tsx';

const TABLES = new Map<string, ComponentType<TableProps>>([
  [CODE, CodeTable],
  [CARCASSONNE, lazy(() => import('../carcassonne/carcassonne-table.tsx'))],
]);

export function GameScreen({ subject }: Route): ReactElement {
  const [save, setSave] = useState(() => readSave(subject));
  if (save) return <Game key={save.savedAt} save={save} onOvertaken={setSave} />;
  return (
    <Page title="No such game">
      <Problem>{NO_SUCH_SAVE}</Problem>
    </Page>
  );
}

interface Props {
  readonly save: Save;
  /** Another tab has played on in this game. */
  readonly onOvertaken: (later: Save) => void;
}

function Game({ save: opened, onOvertaken }: Props): ReactElement {
  const [sitting] = useState(() => new Sitting(opened));
  useEffect(() => {
    void sitting.play();
    return () => sitting.leave();
  }, [sitting]);
  useEffect(() => {
    const catchUp = (): void => {
      const { id, record } = sitting.get().save;
      const stored = readSave(id);
      if (stored && stored.record.moves.join() !== record.moves.join()) onOvertaken(stored);
    };
    addEventListener('focus', catchUp);
    return () => removeEventListener('focus', catchUp);
  }, [sitting, onOvertaken]);
  const { save, scene, round, failure, farewell } = useStore(sitting);
  const title = `${save.daily ? 'Daily ' : ''}${titleOf(save.record.game)}`;

  if (failure !== undefined)
    return (
      <Page title={title}>
        <Problem>{failure}</Problem>
      </Page>
    );
  if (farewell !== undefined)
    return (
      <Page title={title}>
        <Farewell words={farewell} />
      </Page>
    );
  if (!scene)
    return (
      <Page title={title}>
        <Busy>Setting up</Busy>
      </Page>
    );

  const { family } = scene.match.setup.rules;

  return (
    <Page
      title={title}
      layout={family === CARCASSONNE ? 'wide table' : 'table'}
      tools={<GameTools sitting={sitting} scene={scene} />}
    >
      <Handover key={round} scene={scene}>
        <Suspense fallback={<Busy>Setting up</Busy>}>
          {createElement(TABLES.get(family) ?? TextTable, { sitting, scene })}
        </Suspense>
      </Handover>
    </Page>
  );
}

import { nameGame } from '@paddock/ui/finished-game';
import { shareText } from '@paddock/ui/share';
import { useStore } from '@paddock/ui/use-store';
import type { ReactElement } from 'react';
import { ShareButton } from '../parts/share-button.tsx';
import { Afterwards } from '../play/afterwards.tsx';
import { addressOf } from '../shell/route.ts';
import { Stage, type StageProps } from './stage.tsx';

export function Ending(props: StageProps): ReactElement {
  const { sitting, scene, dialogue, view } = props;
  const { notices, save } = useStore(sitting);
  const name = nameGame(scene.match.setup, save.daily !== undefined);
  return (
    <Stage {...props} notices={notices}>
      <Afterwards sitting={sitting}>
        {view.rows.length > 0 && (
          <>
            {/* Leaving this screen would end a running score. */}
            <a
              className="button"
              href={addressOf('review', save.id)}
              target={save.alternate ? '_blank' : undefined}
            >
              Review
            </a>
            <ShareButton text={shareText({ ...save, name }, dialogue.game, view)}>
              Share
            </ShareButton>
          </>
        )}
      </Afterwards>
    </Stage>
  );
}

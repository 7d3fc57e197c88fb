import { useStore } from '@paddock/client/hooks';
import { guessesOf } from '@paddock/code-ui';
import type { ReactElement } from 'react';
import { ShareButton } from '../parts/share-button.tsx';
import { Afterwards } from '../play/afterwards.tsx';
import { reviewAddress } from '../play/review-address.ts';
import { Stage, type StageProps } from './stage.tsx';

export function Ending(props: StageProps): ReactElement {
  const { play, scene, presenter } = props;
  const { notices } = useStore(play);
  return (
    <Stage {...props} notices={notices}>
      {scene.daily && <pre className="shared">{presenter.share(false)}</pre>}
      <Afterwards play={play}>
        {presenter.canReopen && (
          <button type="button" onClick={() => play.confirm({ type: 'undo' })}>
            Correct the reply
          </button>
        )}
        {guessesOf(scene.view).length > 0 && (
          <>
            <a className="button" href={reviewAddress(scene)}>
              Review
            </a>
            <ShareButton text={presenter.share(false)}>Share</ShareButton>
          </>
        )}
      </Afterwards>
    </Stage>
  );
}

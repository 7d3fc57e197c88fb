import { useStore } from '@paddock/client/hooks';
import { guessesOf } from '@paddock/code-presenter';
import { Afterwards, reviewAddress, ShareButton } from '@paddock/web-kit';
import type { ReactElement } from 'react';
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

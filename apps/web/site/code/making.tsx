import { useStore } from '@paddock/ui/use-store';
import { useState, type ReactElement } from 'react';
import { Aid } from '../parts/aid.tsx';
import { tips } from '../play/notices.tsx';
import { ComposerPanel } from './composer-panel.tsx';
import { DraftRow } from './draft-row.tsx';
import { Stage, type StageProps } from './stage.tsx';
import { useComposer } from './use-composer.ts';

const ADVICE =
  'Enter a secret, and the replies are automatic. Or keep it in mind, and give them yourself.';

/** One person sets a secret for another. */
export function Making(props: StageProps): ReactElement {
  const { sitting, dialogue } = props;
  const { notices } = useStore(sitting);
  const composer = useComposer(dialogue.game.space, dialogue.ignoreCase, dialogue);
  const [isShown, setShown] = useState(false);
  return (
    <Stage
      {...props}
      notices={notices.length > 0 ? notices : tips(ADVICE)}
      draft={<DraftRow composer={composer} isMasked={!isShown} />}
    >
      <div className="aids">
        <Aid isOn={isShown} onClick={() => setShown(!isShown)}>
          Show the secret
        </Aid>
        <Aid onClick={() => sitting.submit('')}>Keep it in mind</Aid>
      </div>
      <ComposerPanel
        composer={composer}
        label="Type the secret"
        action="Set"
        isMasked={!isShown}
        onLine={sitting.submit}
      />
    </Stage>
  );
}

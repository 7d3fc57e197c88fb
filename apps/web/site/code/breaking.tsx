import type { CodeMove } from '@paddock/code-games';
import { quitCaveat, UNDECIDED } from '@paddock/ui';
import { cycleNote, withEvident } from '@paddock/ui/notes';
import { describeLeft } from '@paddock/ui/reasoning';
import { useStore } from '@paddock/ui/use-store';
import { useState, type ReactElement } from 'react';
import { Aid } from '../parts/aid.tsx';
import { tips } from '../play/notices.tsx';
import { changeSettings, settings } from '../storage/settings.ts';
import { ComposerPanel } from './composer-panel.tsx';
import { DraftRow } from './draft-row.tsx';
import { EmptyRow } from './row.tsx';
import { Stage, type StageProps } from './stage.tsx';
import { useComposer } from './use-composer.ts';
import { useSplit } from './use-split.ts';

/** Up to this limit on guesses, the rows to come are drawn. */
const MOST_DRAWN = 12;
/** With no such limit, a few fade away to show that there is no last. */
const FADING_ROWS = 6;
const NOTING = 'Tap a symbol to rule it out, again to mark it certain, and again to clear it.';

/** A person guesses. */
export function Breaking(props: StageProps): ReactElement {
  const { sitting, scene, dialogue, view } = props;
  const { game } = dialogue;
  const { prompt, notices, save } = useStore(sitting);
  const { countCodes, ignoreCase } = useStore(settings);
  const played = view.rows.length + Number(view.pending !== null);
  const advised = notices[0]?.move as CodeMove | undefined;
  const composer = useComposer(
    game.space,
    ignoreCase,
    played,
    advised?.kind === 'guess' ? advised.code : undefined,
  );
  const split = useSplit(props, countCodes);
  const [isNoting, setNoting] = useState(false);
  const notes = new Map(save.notes);
  const note = (symbol: string): void => sitting.amend({ notes: [...cycleNote(notes, symbol)] });

  const isLimited = game.maxGuesses <= MOST_DRAWN;
  const toCome = (isLimited ? game.maxGuesses : FADING_ROWS) - played;
  const draft = (
    <>
      {played < game.maxGuesses && <DraftRow composer={composer} />}
      {Array.from({ length: Math.max(0, toCome - 1) }, (_, row) => (
        <EmptyRow key={row} space={game.space} opacity={isLimited ? 1 : 1 - (row + 1) / toCome} />
      ))}
    </>
  );
  const lenient = game.space.parse(composer.line, { ignoreCase: true });
  const isOnlyCaseWrong =
    notices[0]?.tone === 'problem' && lenient.ok && !game.space.parse(composer.line).ok;
  const forgiveCase = (): void => {
    changeSettings({ ignoreCase: true });
    if (lenient.ok) sitting.submit(game.space.toSymbols(lenient.value).join(' '));
  };

  const rule = `${scene.match.setup.rules.description}. ${quitCaveat(game) ?? ''}`;
  const remarks = isNoting ? tips(NOTING) : tips(played === 0 && rule, view.undecided && UNDECIDED);
  return (
    <Stage {...props} notices={notices.length > 0 ? notices : remarks} draft={draft}>
      <div className="aids">
        <Aid icon="pencil" isOn={isNoting} onClick={() => setNoting(!isNoting)}>
          Notes
        </Aid>
        <Aid icon="bulb" onClick={() => sitting.submit('/hint')}>
          Hint
        </Aid>
        <Aid
          icon="undo"
          unavailable={view.rows.length === 0}
          onClick={() => sitting.submit('/undo')}
        >
          Undo
        </Aid>
        {isOnlyCaseWrong && (
          <Aid className="offer" onClick={forgiveCase}>
            Ignore case from now on
          </Aid>
        )}
        {split !== undefined && <output>{describeLeft(split)}</output>}
      </div>
      <ComposerPanel
        composer={composer}
        label={prompt?.text ?? 'Guess'}
        action="Guess"
        notes={withEvident(notes, game, view)}
        onNote={isNoting ? note : undefined}
        onLine={sitting.submit}
      />
    </Stage>
  );
}

import { BREAKER, MAKER } from '@paddock/code-games';
import { describeProbe, UNDECIDED } from '@paddock/ui';
import { describeLeft, describeSplit } from '@paddock/ui/reasoning';
import { useStore } from '@paddock/ui/use-store';
import { useState, type ReactElement } from 'react';
import { LineForm } from '../parts/line-form.tsx';
import { tips } from '../play/notices.tsx';
import { ReplyPicker } from './reply-picker.tsx';
import { Stage, type StageProps } from './stage.tsx';
import { useSplit } from './use-split.ts';

/** Someone else guesses, and the person replies or watches. */
export function Replying(props: StageProps): ReactElement {
  const { sitting, scene, dialogue, view } = props;
  const { game } = dialogue;
  const { notices } = useStore(sitting);
  const isComputer = !scene.cast.isPerson(BREAKER);
  const split = useSplit(props, isComputer);
  const [chosen, choose] = useState<number>();

  const last = view.rows.length;
  const row = Math.min(chosen ?? last, last);
  const isAsked = view.pending !== null && scene.cast.isPerson(MAKER);
  const reply = (text: string): void => {
    choose(undefined);
    sitting.submit(row < last && game.feedback.parse(text).ok ? `/fix ${row + 1} ${text}` : text);
  };
  const remarks = tips(
    last === 0 &&
      scene.cast.isPerson(MAKER) &&
      isComputer &&
      'Think of a code, and answer each guess.',
    split &&
      (view.pending
        ? describeSplit(game, game.space.fromSymbols(view.pending), split)
        : `${describeLeft(split)}.`),
    isAsked && game.feedback.marksPlaces && 'Tap a symbol once for near, and twice for a hit.',
    isComputer && describeProbe(game, view, view.pending ? last : last - 1),
    view.undecided && UNDECIDED,
    !isAsked && `${scene.cast.subject(BREAKER)} is thinking…`,
  );
  const isStuck = (dialogue.sheet?.conflict.length ?? 0) > 0;
  const said =
    row < last
      ? tips(`Give the right reply for row ${row + 1}.`)
      : [...notices, ...tips(isStuck && 'The pencil beside a row corrects it.')];
  return (
    <Stage
      {...props}
      notices={said.length > 0 ? said : remarks}
      correcting={isAsked ? { row, choose } : undefined}
    >
      {scene.cast.isPerson(MAKER) && view.kept && (
        <>
          <ReplyPicker
            puzzle={game}
            guess={view.rows[row]?.guess ?? view.pending ?? []}
            onReply={reply}
          />
          <LineForm label="A reply, or your secret" action="Enter" onLine={reply} />
        </>
      )}
    </Stage>
  );
}

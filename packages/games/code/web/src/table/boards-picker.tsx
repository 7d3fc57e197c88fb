import { joinReplies, splitReply, type CodeGame } from '@paddock/code-rules';
import { useState, type ReactElement } from 'react';
import { ReplyPicker, type PickerProps } from './reply-picker.tsx';

interface Props extends Omit<PickerProps, 'rules'> {
  readonly game: CodeGame;
  /** The boards that the guess went to. */
  readonly open: readonly number[];
}

/** Gives a reply by touch, a board at a time where there are several. */
export function BoardsPicker({ game, open, initial, onReply, ...picker }: Props): ReactElement {
  const [given, setGiven] = useState<readonly string[]>([]);
  if (game.boards === 1) return <ReplyPicker rules={game} {...{ ...picker, initial, onReply }} />;
  const board = open[Math.min(given.length, open.length - 1)] ?? 0;
  const take = (text: string): void => {
    const all = [...given, text];
    const isWhole = all.length >= open.length;
    setGiven(isWhole ? [] : all);
    if (isWhole)
      onReply(
        joinReplies(Array.from({ length: game.boards }, (_, each) => all[open.indexOf(each)])),
      );
  };
  return (
    <>
      <div className="spread">
        <output>
          <b>Board {board + 1}</b> of {game.boards}
        </output>
        {given.length > 0 && (
          <button type="button" onClick={() => setGiven(given.slice(0, -1))}>
            Back a board
          </button>
        )}
      </div>
      <ReplyPicker
        key={initial === undefined ? undefined : board}
        rules={game}
        {...picker}
        initial={(initial && splitReply(initial)[board]) || undefined}
        onReply={take}
      />
    </>
  );
}

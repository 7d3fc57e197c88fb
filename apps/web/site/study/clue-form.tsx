import type { Clue, Code, CodeGame } from '@paddock/code-games';
import { useState, type ReactElement } from 'react';
import { ComposerPanel } from '../code/composer-panel.tsx';
import { DraftRow } from '../code/draft-row.tsx';
import { ReplyPicker } from '../code/reply-picker.tsx';
import { Row, Rows } from '../code/row.tsx';
import { useComposer } from '../code/use-composer.ts';
import { Problem } from '../parts/awaited.tsx';
import { focusOnShow } from '../parts/focus.ts';

interface Props {
  readonly game: CodeGame;
  /** The guess, unless the person enters another. */
  readonly suggested: Code | undefined;
  readonly onClue: (clue: Clue) => void;
}

export function ClueForm({ game, suggested, onClue }: Props): ReactElement {
  const { space, feedback } = game;
  const [own, setOwn] = useState<Code | 'entering'>();
  const [problem, setProblem] = useState<string>();
  const composer = useComposer(space, true, own);
  const guess = own === 'entering' ? undefined : (own ?? suggested);

  const enter = (): void => {
    const code = composer.read();
    setProblem(code.ok ? undefined : code.reason);
    if (code.ok) setOwn(code.value);
  };
  const answer = (code: Code, text: string): void => {
    const reply = feedback.parse(text);
    if (reply.ok) onClue({ guess: code, reply: reply.value });
    else setProblem(reply.reason);
  };
  return (
    <section className="panel">
      <div className="spread">
        <h2 tabIndex={-1} ref={focusOnShow}>
          {own ? 'Your guess' : 'Next guess'}
        </h2>
        <button type="button" onClick={() => setOwn(own ? undefined : 'entering')}>
          {own ? 'Use the advice' : 'I played another'}
        </button>
      </div>
      <Rows puzzle={game}>
        {own === 'entering' && <DraftRow composer={composer} />}
        {guess && <Row puzzle={game} guess={space.toSymbols(guess)} />}
      </Rows>
      {own === 'entering' && (
        <ComposerPanel composer={composer} label="Type the guess" action="Next" onSubmit={enter} />
      )}
      {guess && (
        <ReplyPicker
          puzzle={game}
          guess={space.toSymbols(guess)}
          onReply={(text) => answer(guess, text)}
        />
      )}
      {problem && <Problem>{problem}</Problem>}
    </section>
  );
}

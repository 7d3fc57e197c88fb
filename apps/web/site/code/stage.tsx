import { BREAKER, type CodeView } from '@paddock/code-games';
import { describeProbe, type CodeDialogue, type Notice } from '@paddock/ui';
import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { IconButton } from '../parts/icon.tsx';
import { Notices } from '../play/notices.tsx';
import type { TableProps } from '../play/table.ts';
import { Row, Rows } from './row.tsx';

export interface StageProps extends TableProps {
  readonly dialogue: CodeDialogue;
  readonly view: CodeView;
}

interface Props extends StageProps {
  readonly notices: readonly Notice[];
  /** What follows the rows that have been played. */
  readonly draft?: ReactNode;
  /** The row whose reply is being given, and how to choose another. */
  readonly correcting?: { readonly row: number; choose(row: number): void } | undefined;
  /** The controls. */
  readonly children?: ReactNode;
}

/** The rows so far, as the maker's corrections have them, and the dock beneath. */
export function Stage({
  scene,
  dialogue,
  view,
  notices,
  draft,
  correcting,
  children,
}: Props): ReactElement {
  const { game, sheet } = dialogue;
  const guesses = [...view.rows.map(({ guess }) => guess), ...(view.pending ? [view.pending] : [])];
  const board = useRef<HTMLElement>(null);
  const played = guesses.length;
  useEffect(() => {
    board.current?.querySelectorAll('.row')[played - 1]?.scrollIntoView({ block: 'nearest' });
  }, [played]);
  const tagOf = (row: number): string | undefined => {
    if (sheet?.conflict.includes(row)) return 'conflict';
    return !scene.cast.isPerson(BREAKER) && describeProbe(game, view, row) ? 'probe' : undefined;
  };
  const latest = `Guess ${played}, ${guesses.at(-1)?.join(' ')}: ${view.rows[played - 1]?.words ?? 'awaiting the reply'}.`;
  return (
    <>
      <section className="board" ref={board} aria-label="Board" tabIndex={0}>
        <Rows puzzle={game}>
          {[...guesses.keys()].map((row) => (
            <Row
              key={row}
              puzzle={game}
              guess={guesses[row]!}
              reply={sheet?.replyAt(row) ?? view.rows[row]?.reply}
              tag={tagOf(row)}
              isCurrent={row === correcting?.row}
            >
              {correcting && row !== correcting.row && (
                <IconButton
                  icon="pencil"
                  label={`Correct row ${row + 1}`}
                  onClick={() => correcting.choose(row)}
                />
              )}
            </Row>
          ))}
          {draft}
        </Rows>
      </section>
      <div className="dock">
        <Notices notices={notices} spoken={played > 0 ? latest : ''} />
        {children}
      </div>
    </>
  );
}

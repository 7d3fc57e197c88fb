import type { CodeSpace, Puzzle } from '@paddock/code-games';
import type { ReactElement, ReactNode } from 'react';
import { Marks, Pegs } from './pegs.tsx';

interface Props {
  readonly puzzle: Puzzle;
  readonly guess: readonly string[];
  readonly reply?: string | undefined;
  /** A word on the row, such as `probe`. */
  readonly tag?: string | undefined;
  readonly isCurrent?: boolean;
  readonly children?: ReactNode;
}

/** A guess and its reply, in an `ol.rows`. */
export function Row({
  puzzle: { space, feedback },
  guess,
  reply,
  tag,
  isCurrent,
  children,
}: Props): ReactElement {
  const marks = reply === undefined ? [] : feedback.marks(reply);
  const { marksPlaces } = feedback;
  return (
    <li
      className={`row ${reply === feedback.win ? 'won' : ''} ${tag ?? ''}`}
      aria-current={isCurrent}
    >
      <Pegs space={space} symbols={guess} marks={marksPlaces ? marks : undefined} />
      <span className="reply">
        <span className="verdict">
          {!marksPlaces && <Marks marks={marks} />}
          {tag && <b className="tag">{tag}</b>}
        </span>
        {reply !== undefined && (
          <span className={marksPlaces ? 'unseen' : ''}>{feedback.describe(reply)}</span>
        )}
      </span>
      {children}
    </li>
  );
}

export function EmptyRow({
  space,
  opacity,
}: {
  readonly space: CodeSpace;
  readonly opacity: number;
}): ReactElement {
  return (
    <li className="row" style={{ opacity }} aria-hidden="true">
      <Pegs space={space} symbols={Array.from({ length: space.length })} />
    </li>
  );
}

export function Rows({
  puzzle,
  children,
}: {
  readonly puzzle: Puzzle;
  readonly children: ReactNode;
}): ReactElement {
  const { feedback, space } = puzzle;
  const layout = feedback.marksPlaces ? 'marked' : space.length > 5 ? 'long' : '';
  return <ol className={`rows ${layout}`}>{children}</ol>;
}

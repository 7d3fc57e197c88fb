import { describeMarks } from '@paddock/code-presenter';
import type { CodeGame } from '@paddock/code-rules';
import type { ReactElement } from 'react';
import { MarkSign } from './pegs.tsx';

/** Which mark is which. */
export function Legend({ game }: { readonly game: CodeGame }): ReactElement {
  return (
    <span className="legend">
      {describeMarks(game).map(([look, meaning]) => (
        <span key={look.mark}>
          <MarkSign look={look} /> {meaning}
        </span>
      ))}
    </span>
  );
}

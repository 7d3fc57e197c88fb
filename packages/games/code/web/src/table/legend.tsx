import { describeMarks } from '@paddock/code-presenter';
import type { CodeGame } from '@paddock/code-rules';
import type { ReactElement } from 'react';

/** Which mark is which. */
export function Legend({ game }: { readonly game: CodeGame }): ReactElement {
  return (
    <span className="legend">
      {describeMarks(game).map(([mark, meaning]) => (
        <span key={mark}>
          <i className={`mark ${mark}`} /> {meaning}
        </span>
      ))}
    </span>
  );
}

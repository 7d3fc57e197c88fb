import { describeAdvice, listCodesLeft } from '@paddock/code-presenter';
import type { Clue, CodeGame } from '@paddock/code-rules';
import type { BoardsAdvice } from '@paddock/code-solver';
import { digits } from '@paddock/engine';
import { Problem } from '@paddock/web-kit';
import type { ReactElement } from 'react';

interface Props {
  readonly game: CodeGame;
  readonly clues: readonly Clue[];
  readonly advice: BoardsAdvice;
}

export function AdvicePanel({ game, clues, advice }: Props): ReactElement {
  const sentence = describeAdvice(game, clues, advice);
  if (advice.kind !== 'guess') return <Problem>{sentence}</Problem>;
  return (
    <section className="panel">
      <h2>Why</h2>
      <p>{sentence}</p>
      <table>
        <thead>
          <tr>
            <th>Guess</th>
            <th>Replies</th>
            <th>Worst</th>
            <th>Mean</th>
            <th>May win</th>
          </tr>
        </thead>
        <tbody>
          {advice.choices.map(({ guess, replies, worstLeft, meanLeft, isPossible }) => (
            <tr key={guess.join()}>
              <th scope="row">
                <code>{game.space.format(guess)}</code>
              </th>
              <td>{replies}</td>
              <td>{digits(worstLeft)}</td>
              <td>{meanLeft.toFixed(1)}</td>
              <td>{isPossible ? 'yes' : 'no'}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {listCodesLeft(game, advice).map(({ text }) => (
        <p key={text}>{text}</p>
      ))}
    </section>
  );
}

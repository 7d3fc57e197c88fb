import { useServices, useTask } from '@paddock/client/hooks';
import {
  chartCodesLeft,
  codeAnalyser,
  describeRemark,
  formatLuck,
  guessesOf,
  showClue,
  summarise,
  type CodeScene,
} from '@paddock/code-presenter';
import type { CodeGame } from '@paddock/code-rules';
import type { BoardsRemark } from '@paddock/code-solver';
import { InputError } from '@paddock/engine';
import { Awaited, Bar, Page, useWayBack, type ReviewProps } from '@paddock/web-kit';
import type { ReactElement } from 'react';
import { Row, Rows } from '../table/row.tsx';

interface Review {
  readonly game: CodeGame;
  readonly remarks: readonly BoardsRemark[];
}

export default function CodeReview({ scene }: ReviewProps<CodeScene>): ReactElement {
  const { analysis } = useServices();
  const { game, choice, view, id } = scene;
  const back = useWayBack(id);
  const review = useTask(id, async (asking): Promise<Review> => {
    if (guessesOf(view).length === 0)
      throw new InputError('The coach reviews the guesses of a finished game.');
    return { game, remarks: await codeAnalyser(analysis)(asking, 'review', choice, view) };
  });
  return (
    <Page title="Review">
      <Awaited task={review} waiting="The coach is replaying your game">
        {(done) => (
          <>
            <output className="notice success">{summarise(done.remarks).join(' ')}</output>
            <Charts {...done} />
            <Remarks {...done} />
            <a className="button" href={back}>
              Back to the game
            </a>
          </>
        )}
      </Awaited>
    </Page>
  );
}

function Charts({ game, remarks }: Review): ReactElement {
  return (
    <>
      <figure className="panel">
        <h2>Codes left</h2>
        <ol className="columns">
          {[...chartCodesLeft(remarks).entries()].map(([place, { remark, label, height }]) => (
            <li key={place}>
              <small>{remark ? game.space.format(remark.guess) : 'Start'}</small>
              <i style={{ height: `${7 * height}rem` }} />
              <b>{label}</b>
            </li>
          ))}
        </ol>
        <small>Each halving is the same step down.</small>
      </figure>
      <section className="panel">
        <h2>Skill and luck</h2>
        <table className="chart">
          <thead>
            <tr>
              <th className="narrow">Guess</th>
              <th>Skill</th>
              <th className="narrow">Luck, bits</th>
            </tr>
          </thead>
          <tbody>
            {[...remarks.entries()].map(([row, { guess, skill, luck }]) => (
              <tr key={row}>
                <th scope="row">
                  <code>{game.space.format(guess)}</code>
                </th>
                <td>
                  <Bar length={skill}>{Math.round(100 * skill)}%</Bar>
                </td>
                <td>{formatLuck(luck)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    </>
  );
}

function Remarks({ game, remarks }: Review): ReactElement {
  return (
    <section className="panel">
      <h2>Guess by guess</h2>
      <Rows game={game}>
        {[...remarks.entries()].map(([row, remark]) => (
          <Row key={row} game={game} {...showClue(game, remark)}>
            <p>{describeRemark(game, remark)}</p>
          </Row>
        ))}
      </Rows>
    </section>
  );
}

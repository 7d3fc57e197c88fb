import { BullsAndCows, CodeSpace, type Puzzle } from '@paddock/code-games';
import type { ReactElement } from 'react';
import { CarcassonneHelp } from '../carcassonne/help.tsx';
import { Row, Rows } from '../code/row.tsx';
import { Page } from '../parts/page.tsx';

const space = new CodeSpace('ABCDEF'.split(''), 4, true);
const puzzle: Puzzle = { space, feedback: new BullsAndCows(space.length), hard: false };
const SECRET = 'FADE';
const codeOf = (word: string): readonly number[] => space.fromSymbols(word.split(''));

export default function HelpScreen(): ReactElement {
  return (
    <Page title="How to play">
      <section className="panel">
        <h2>Bulls and Cows</h2>
        <p>
          Find the hidden code. A <b>bull</b> <i className="mark exact" /> is a symbol in its right
          place, and a <b>cow</b> <i className="mark near" /> is one that belongs elsewhere. You are
          told how many, but not which. Here the code is {SECRET}:
        </p>
        <Rows puzzle={puzzle}>
          {['AABB', 'CAFE', SECRET].map((guess) => (
            <Row
              key={guess}
              puzzle={puzzle}
              guess={guess.split('')}
              reply={puzzle.feedback.reply(codeOf(SECRET), codeOf(guess))}
            />
          ))}
        </Rows>
        <p>
          Tap the symbols, or just type and press <kbd>Enter</kbd>. Typing <kbd>quit</kbd> leaves.
          Notes are yours to make; a game with a hint or an undo is counted apart.
        </p>
        <p>When the computer breaks your code, the pencil beside a row corrects a wrong reply.</p>
      </section>
      <CarcassonneHelp />
    </Page>
  );
}

import { BullsAndCows, CodeSpace, type Puzzle } from '@paddock/code-games';
import type { ReactElement } from 'react';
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
      <section className="panel">
        <h2>Carcassonne</h2>
        <p>
          Lay your tile so that it matches every tile it touches. Then you may put a follower on its
          road, castle or abbey, if no one holds that region.
        </p>
        <p>
          A completed region pays whoever has most followers there, and they all return: a road 1 a
          tile, a castle 2 a tile or pennant, a surrounded abbey 9. At the end, what is unfinished
          pays 1 a tile or pennant. With farmers, a field pays 3 for each completed castle beside
          it.
        </p>
        <p>
          Tap a dashed square to try the tile there, and tap it again to turn it. Drag to pan, and
          pinch or scroll to zoom. Point at any region to see its extent and worth.
        </p>
        <p>
          The arrow keys choose a place or a follower, <kbd>R</kbd> turns the tile, and{' '}
          <kbd>Enter</kbd> confirms. <kbd>U</kbd> undoes, <kbd>H</kbd> hints, <kbd>+</kbd> and{' '}
          <kbd>-</kbd> zoom, and <kbd>Shift</kbd> with an arrow pans.
        </p>
      </section>
    </Page>
  );
}

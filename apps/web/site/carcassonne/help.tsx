import type { ReactElement } from 'react';

export function CarcassonneHelp(): ReactElement {
  return (
    <section className="panel">
      <h2>Carcassonne</h2>
      <p>
        Lay your tile so that it matches every tile it touches. Then you may put a follower on its
        road, castle or abbey, if no one holds that region.
      </p>
      <p>
        A completed region pays whoever has most followers there, and they all return: a road 1 a
        tile, a castle 2 a tile or pennant, a surrounded abbey 9. At the end, what is unfinished
        pays 1 a tile or pennant. With farmers, a field pays 3 for each completed castle beside it.
      </p>
      <p>
        Tap a dashed square to try the tile there, and tap it again to turn it. Drag to pan, and
        pinch or scroll to zoom. Point at any region to see its extent and worth. <b>Log</b> tells
        the whole game, and <b>Fields</b> who holds each field; choose a line to see it on the
        board. A numbered frame marks each other player's last tile, and a farmer lies down.
      </p>
      <p>
        The arrow keys choose a place or a follower, <kbd>R</kbd> turns the tile, and{' '}
        <kbd>Enter</kbd> confirms. <kbd>U</kbd> undoes, <kbd>H</kbd> hints, <kbd>L</kbd> and{' '}
        <kbd>F</kbd> open the log and the fields, <kbd>+</kbd> and <kbd>-</kbd> zoom, and{' '}
        <kbd>Shift</kbd> with an arrow pans.
      </p>
    </section>
  );
}

import type { Match, Seat } from '@paddock/engine';
import type { TextDialogue } from '@paddock/ui';
import { useStore } from '@paddock/ui/use-store';
import type { ReactElement } from 'react';
import { LineForm } from '../parts/line-form.tsx';
import { Afterwards } from './afterwards.tsx';
import { Notices } from './notices.tsx';
import type { TableProps } from './table.ts';

const MOST_OFFERED = 24;

/** For a family that has no picture here: the game's own rendering, and moves in its notation. */
export function TextTable({ sitting, scene }: TableProps): ReactElement {
  const { prompt, notices } = useStore(sitting);
  const picture = (scene.dialogue as TextDialogue).picture();
  const moves = prompt?.seat === undefined ? [] : fewMoves(scene.match, prompt.seat);
  return (
    <>
      <p className="terms">{scene.standing ?? scene.match.setup.rules.description}</p>
      <section className="board" aria-label="Board" tabIndex={0}>
        <pre aria-live="polite">{picture}</pre>
      </section>
      <div className="dock">
        <Notices notices={notices} />
        {scene.match.next().kind === 'over' ? (
          <Afterwards sitting={sitting} />
        ) : (
          <>
            <div className="choices">
              {moves.map((move) => (
                <button type="button" key={move} onClick={() => sitting.submit(move)}>
                  {move}
                </button>
              ))}
            </div>
            <LineForm
              label={prompt?.text ?? 'The computer is thinking…'}
              action="Play"
              onLine={sitting.submit}
            />
          </>
        )}
      </div>
    </>
  );
}

/** All the legal moves, or none if they are too many to offer. */
function fewMoves(match: Match, seat: Seat): string[] {
  const { game } = match.setup;
  const moves: string[] = [];
  for (const move of game.legalMoves(match.view(seat))) {
    if (moves.push(game.format(move)) > MOST_OFFERED) return [];
  }
  return moves;
}

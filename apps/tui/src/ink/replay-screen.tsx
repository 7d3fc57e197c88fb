import type { GameRecord, Paddock } from '@paddock/engine';
import { Cast, CarcassonneDialogue, CodeDialogue, dialogueFor, type Scene } from '@paddock/ui';
import { useOwnStore } from '@paddock/ui/use-store';
import { Text } from 'ink';
import { useState, type ReactElement } from 'react';
import { PERSON } from '../human.ts';
import { sittingOf } from '../keeping.ts';
import { Position } from './carcassonne/position.tsx';
import { playedRows } from './code/board-rows.ts';
import { Board } from './code/board.tsx';
import { chooseLayout } from './code/layout.ts';
import { ReviewScreen } from './code/review-screen.tsx';
import { Frame, useRoom, type KeyHint } from './frame.tsx';
import { useKeys, type Press } from './keys.ts';
import { Notices, wrapNotices } from './notices.tsx';
import { useSurroundings, type Size } from './surroundings.ts';
import { TextPicture } from './text-screen.tsx';
import { oneLine } from './text.ts';
import { useAnswer, valueOf } from './use-answer.ts';
import { clamp } from './viewport.ts';

interface Props {
  readonly record: GameRecord;
  readonly onBack: () => void;
}

const STEPS: Readonly<Record<Press, number>> = {
  left: -1,
  right: 1,
  ' ': 1,
  up: -10,
  down: 10,
  home: -Infinity,
  end: Infinity,
};
const KEYS: readonly KeyHint[] = [
  ['←→', 'step'],
  ['↑↓', 'ten'],
  ['Home End', 'ends'],
];

/** A saved game, move by move. */
export function ReplayScreen({ record, onBack }: Props): ReactElement {
  const { host } = useSurroundings();
  const room = useRoom();
  const total = record.moves.length;
  const [{ made, isReviewing }, store] = useOwnStore({ made: 0, isReviewing: false });
  const answer = useAnswer(String(made), () => sceneAfter(host, record, made));
  // The last position stays up while the next is worked out.
  const [shown, setShown] = useState<Scene>();
  const scene = valueOf(answer) ?? shown;
  if (scene !== shown) setShown(scene);

  const dialogue = scene?.dialogue;
  const canReview = dialogue instanceof CodeDialogue && dialogue.view().phase === 'over';
  useKeys((press) => {
    if (store.get().isReviewing) return;
    const step = STEPS[press];
    if (step) store.update({ made: clamp(store.get().made + step, total + 1) });
    else if (press === 'tab' && canReview) store.update({ isReviewing: true });
    else if (press === 'escape' || press === 'q') onBack();
  });
  if (isReviewing && scene && canReview)
    return (
      <ReviewScreen {...{ scene, dialogue }} onBack={() => store.update({ isReviewing: false })} />
    );

  return (
    <Frame
      title={`replay: ${record.game}`}
      aside={`move ${scene?.match.record().moves.length ?? 0} of ${total}`}
      keys={[...KEYS, ...(canReview ? [['Tab', 'review'] as const] : []), ['Esc', 'back']]}
    >
      {answer?.ok === false ? (
        <Notices
          lines={wrapNotices([{ tone: 'problem', text: answer.reason }], room.columns, room.rows)}
        />
      ) : (
        scene && (
          <>
            <Picture scene={scene} room={{ ...room, rows: room.rows - 1 }} />
            <Text wrap="truncate">{`  ${oneLine(lastMoveOf(scene))}`}</Text>
          </>
        )
      )}
    </Frame>
  );
}

function Picture({ scene, room }: { readonly scene: Scene; readonly room: Size }): ReactElement {
  const { match, cast, dialogue } = scene;
  if (dialogue instanceof CarcassonneDialogue)
    return <Position game={dialogue.game} view={dialogue.view()} {...{ cast, room }} />;
  if (!(dialogue instanceof CodeDialogue))
    return <TextPicture text={match.setup.game.render(match.view(null))} height={room.rows} />;
  const { game } = dialogue;
  const view = dialogue.view(null);
  const rows = playedRows(dialogue, view, cast);
  return (
    <Board
      alphabet={game.space}
      secret={view.secret}
      rows={rows}
      open={undefined}
      focus={rows.length - 1}
      hasPointer={false}
      layout={chooseLayout(game, room.columns - 4)}
      maxHeight={room.rows}
    />
  );
}

/** A game that is unfinished must not have its secret given away. */
function lastMoveOf({ match }: Scene): string {
  const { game } = match.setup;
  const text = match.record().moves.at(-1);
  if (text === undefined) return 'The start';
  const move = game.parse(text);
  return move.ok && game.isConcealed?.(move.value) ? 'A hidden move' : text;
}

/** The match is never run, so stand-ins can take the seats, under the names of those who played. */
async function sceneAfter(paddock: Paddock, record: GameRecord, made: number): Promise<Scene> {
  const { seats } = (await paddock.setUp(record)).game;
  const names = seats.map((seat, place) => record.roles?.[place] ?? seat);
  const match = await paddock.createMatch({
    game: record.game,
    options: record.options,
    roles: names.map((name) => (name === PERSON.id ? name : 'random')),
    moves: record.moves.slice(0, made),
  });
  const cast = new Cast(match, names, [...seats.keys()]);
  const { assisted = false, daily } = sittingOf(record);
  const dialogue = await dialogueFor(match, cast, { ignoreCase: false });
  return {
    match,
    cast,
    dialogue,
    news: [],
    standing: undefined,
    circumstances: { assisted, daily },
  };
}

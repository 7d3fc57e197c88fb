import { useServices, useTask } from '@paddock/client/hooks';
import type { Clue } from '@paddock/code-games';
import { readHistory } from '@paddock/code-solver';
import { codeAnalyser } from '@paddock/code-ui';
import { useMemo, type ReactElement } from 'react';
import { Row, Rows } from '../code/row.tsx';
import { Awaited, Problem } from '../parts/awaited.tsx';
import { IconButton } from '../parts/icon.tsx';
import { go, type Route } from '../shell/route.ts';
import { AdvicePanel } from './advice-panel.tsx';
import { ClueForm } from './clue-form.tsx';
import { PuzzlePage, type Subject } from './puzzle-page.tsx';

const LEDE = 'Playing somewhere else? Enter each guess and the reply that it got.';

export default function AssistantScreen(route: Route): ReactElement {
  return (
    <PuzzlePage route={route} title="Assistant" lede={LEDE}>
      {(subject) => <History subject={subject} text={route.query.get('rows') ?? ''} />}
    </PuzzlePage>
  );
}

function History({
  subject,
  text,
}: {
  readonly subject: Subject;
  readonly text: string;
}): ReactElement {
  const clues = useMemo(() => readHistory(subject.game, text), [subject, text]);
  return clues.ok ? (
    <Assistant subject={subject} clues={clues.value} />
  ) : (
    <Problem>{clues.reason}</Problem>
  );
}

function Assistant({
  subject,
  clues,
}: {
  readonly subject: Subject;
  readonly clues: readonly Clue[];
}): ReactElement {
  const { game, choice } = subject;
  const analyse = codeAnalyser(useServices().analysis);
  const advice = useTask(JSON.stringify([choice, clues]), (asking) =>
    analyse(asking, 'advise', choice, clues),
  );
  const show = (rows: readonly Clue[]): void => {
    const lines = rows.map(({ guess, reply }) => `${game.space.format(guess)}=${reply}`);
    go(subject.addressWith({ rows: lines.join('\n') }));
  };
  const conflict = advice.value?.kind === 'conflict' ? advice.value.rows : [];
  const suggested = advice.value?.kind === 'guess' ? advice.value.choices[0].guess : undefined;
  const isSolved = clues.at(-1)?.reply === game.feedback.win && conflict.length === 0;
  return (
    <>
      <Rows puzzle={game}>
        {[...clues.entries()].map(([row, { guess, reply }]) => (
          <Row
            key={row}
            puzzle={game}
            guess={game.space.toSymbols(guess)}
            reply={reply}
            tag={conflict.includes(row) ? 'conflict' : undefined}
          >
            <IconButton
              icon="close"
              label={`Remove row ${row + 1}`}
              onClick={() => show(clues.toSpliced(row, 1))}
            />
          </Row>
        ))}
      </Rows>
      {isSolved ? (
        <output className="notice success">Solved.</output>
      ) : (
        <>
          <ClueForm
            key={clues.length}
            game={game}
            suggested={suggested}
            onClue={(clue) => show([...clues, clue])}
          />
          <div aria-live="polite">
            <Awaited task={advice} waiting="Thinking">
              {(found) => <AdvicePanel game={game} clues={clues} advice={found} />}
            </Awaited>
          </div>
        </>
      )}
    </>
  );
}

import { useServices, useTask } from '@paddock/client/hooks';
import { codeAnalyser } from '@paddock/code-presenter';
import { STRATEGIES } from '@paddock/code-solver';
import { Awaited, FormField, go, type Route } from '@paddock/web-kit';
import type { ReactElement } from 'react';
import { Comparison } from './comparison.tsx';
import { ForkPanel } from './fork-panel.tsx';
import { StudyPage, type Subject } from './study-page.tsx';

const LEDE =
  'A strategy is a tree: a guess, and a branch for each reply. Walk one, and compare them.';

export default function ExplorerScreen(route: Route): ReactElement {
  const { query } = route;
  return (
    <StudyPage route={route} title="Strategies" lede={LEDE}>
      {(subject) => (
        <Explorer
          subject={subject}
          strategy={query.get('strategy') ?? 'knuth'}
          path={query.get('replies') ?? ''}
        />
      )}
    </StudyPage>
  );
}

interface Props {
  readonly subject: Subject;
  readonly strategy: string;
  /** The replies that lead from the opening, one a line. */
  readonly path: string;
}

function Explorer({ subject, strategy, path }: Props): ReactElement {
  const { game, choice } = subject;
  const analyse = codeAnalyser(useServices().analysis);
  const fork = useTask(JSON.stringify([choice, strategy, path]), (asking) =>
    analyse(asking, 'walk', choice, strategy, path ? path.split('\n') : []),
  );
  const addressAfter = (replies: readonly string[]): string =>
    subject.addressWith({ strategy, replies: replies.join('\n') });
  return (
    <>
      <div className="panel">
        <FormField
          field={{
            type: 'choice',
            label: 'Strategy',
            description: STRATEGIES.find(({ id }) => id === strategy)?.description ?? '',
            choices: STRATEGIES.map(({ id }) => id),
            value: strategy,
            set: (id) => subject.addressWith({ strategy: id }),
          }}
          onChange={go}
        />
      </div>
      <Awaited task={fork} waiting="Growing the tree">
        {(here) => <ForkPanel game={game} fork={here} addressAfter={addressAfter} />}
      </Awaited>
      {fork.latest && <Comparison choice={choice} strategy={strategy} />}
    </>
  );
}

import { messageOf, orThrow, SetupError, type Paddock } from '@paddock/engine';
import { checkPlan, lineupsFor, type Lineup } from '@paddock/ui';
import { draftOf, fieldsOf, settleDraft, type Draft } from '@paddock/ui/setup-form';
import { useCallback, useState, type ReactElement } from 'react';
import { openHost } from '../host/host.ts';
import { Awaited, Problem } from '../parts/awaited.tsx';
import { FormField } from '../parts/form-field.tsx';
import { Form } from '../parts/form.tsx';
import { Page } from '../parts/page.tsx';
import { titleOf } from '../parts/title-of.ts';
import { useTask } from '../parts/use-task.ts';
import { pageHuman } from '../play/human.ts';
import { addressOf, go, type Route } from '../shell/route.ts';
import { addSave } from '../storage/saves.ts';

export default function NewGameScreen({ subject: game }: Route): ReactElement {
  const host = useTask(
    useCallback(async () => {
      const paddock = await openHost(game, { solver: true, own: [pageHuman()] });
      // This refuses an unknown game, in a sentence.
      await paddock.setUp({ game });
      return paddock;
    }, [game]),
  );
  return (
    <Page title={titleOf(game) || 'New game'}>
      <Awaited task={host}>{(paddock) => <SetupForm paddock={paddock} game={game} />}</Awaited>
    </Page>
  );
}

function SetupForm({
  paddock,
  game,
}: {
  readonly paddock: Paddock;
  readonly game: string;
}): ReactElement {
  const [edited, edit] = useState(() => draftOf(paddock.catalog, game));
  const [refusal, setRefusal] = useState<{ of: Draft; reason: string }>();
  const settled = useTask(
    useCallback(async () => {
      const draft = orThrow(await settleDraft(paddock, edited), SetupError);
      return { draft, lineups: lineupsFor((await paddock.setUp(draft)).game) };
    }, [paddock, edited]),
  );
  const seated = settled.value?.draft ?? edited;
  const [about, ...fields] = fieldsOf(paddock.catalog, seated);
  const problem = settled.problem ?? (refusal?.of === edited ? refusal.reason : undefined);

  const start = async (): Promise<void> => {
    try {
      const ready = orThrow(await settleDraft(paddock, edited), SetupError);
      await checkPlan(paddock, { ...ready, ignoreCase: false });
      const { alternate, level } = ready;
      const record = (await paddock.createMatch(ready)).record();
      go(addressOf('game', addSave({ record, alternate, level })));
    } catch (error) {
      setRefusal({ of: edited, reason: messageOf(error) });
    }
  };
  const isChosen = ({ roles, alternate }: Lineup): boolean =>
    roles.join() === seated.roles.join() && alternate === seated.alternate;
  return (
    <Form className="setup" onSubmit={() => void start()}>
      <p className="lede">{about!.description}</p>
      <fieldset className="choices" aria-label="Who plays">
        {settled.latest?.lineups.map((lineup) => (
          <button
            type="button"
            key={lineup.name}
            aria-pressed={isChosen(lineup)}
            onClick={() => edit({ ...seated, roles: lineup.roles, alternate: lineup.alternate })}
          >
            {lineup.name}
          </button>
        ))}
      </fieldset>
      <div className="panel">
        {fields.map((field) => (
          <FormField key={field.id} field={field} onChange={edit} />
        ))}
      </div>
      <div className="footer">
        {problem && <Problem>{problem}</Problem>}
        <button type="submit" className="primary">
          Start
        </button>
      </div>
    </Form>
  );
}

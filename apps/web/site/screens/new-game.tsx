import { draftOf, fieldsOf, settleDraft, type Draft, type Lineup } from '@paddock/client';
import { useServices, useTask } from '@paddock/client/hooks';
import { messageOf, type Paddock } from '@paddock/engine';
import {
  addressOf,
  Awaited,
  Form,
  FormField,
  go,
  Page,
  Problem,
  titleOf,
  type Route,
} from '@paddock/web-kit';
import { useState, type ReactElement } from 'react';
import { finishDraft } from './finish-draft.ts';

export default function NewGameScreen({ subject: game }: Route): ReactElement {
  const { plugins } = useServices();
  const host = useTask(game, async () => {
    const paddock = await plugins.withAllRoles(game);
    // This refuses an unknown game, in a sentence.
    await paddock.setUp({ game });
    return paddock;
  });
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
  const { families, lobby } = useServices();
  const [edited, edit] = useState(() => draftOf(game));
  const [refusal, setRefusal] = useState<{ of: Draft; reason: string }>();
  const settled = useTask(JSON.stringify(edited), async () => {
    const setup = await paddock.setUp(edited);
    return {
      draft: await settleDraft(paddock, edited),
      warnings: setup.game.warnings ?? [],
      lineups: (await families.of(setup)).lineups(setup),
    };
  });
  // The seats stay as they were while the new options are tried.
  const seated =
    settled.value?.draft ??
    (edited.seats.length > 0
      ? edited
      : { ...(settled.latest?.draft ?? edited), options: edited.options });
  const [about, ...fields] = fieldsOf(paddock.catalog, seated);
  const problem = settled.problem ?? (refusal?.of === edited ? refusal.reason : undefined);

  const start = async (): Promise<void> => {
    try {
      const save = await lobby.newGame(await finishDraft(families, paddock, edited));
      go(addressOf('game', await lobby.keep(save)));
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
        {settled.value?.warnings.map((warning) => (
          <output key={warning} className="notice plain">
            {warning}
          </output>
        ))}
        {problem && <Problem>{problem}</Problem>}
        <button type="submit" className="primary">
          Start
        </button>
      </div>
    </Form>
  );
}

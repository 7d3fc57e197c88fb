import { draftOf, gameFields, settleDraft } from '@paddock/client';
import { useServices, useTask } from '@paddock/client/hooks';
import { InputError, messageOf, orThrow, type Paddock, type Preset } from '@paddock/engine';
import { formatLink, requestOf, roomDraftOf, roomFields, type RoomDraft } from '@paddock/online';
import {
  addressOf,
  Awaited,
  Form,
  FormField,
  Page,
  Problem,
  redirect,
  type Route,
} from '@paddock/web-kit';
import { useRef, useState, type ReactElement } from 'react';
import { plugins } from '../host/services.ts';
import { finishDraft } from '../screens/finish-draft.ts';
import { NO_ROOMS, remoteGames } from './remote-games.ts';
import { SERVER } from './seat-link.ts';
import { HAS_ROOMS } from './served.ts';

export default function FriendScreen({ subject }: Route): ReactElement {
  const { usualGame } = useServices().families;
  const game = subject || usualGame.id;
  const loaded = useTask(game, async () => {
    if (!HAS_ROOMS) throw new InputError(NO_ROOMS);
    const paddock = await plugins.forGame(game);
    // This refuses an unknown game, in a sentence.
    await paddock.setUp({ game });
    return { paddock, presets: await plugins.presets() };
  });
  return (
    <Page title="Play with a friend">
      <Awaited task={loaded}>{(parts) => <RoomForm {...parts} game={game} />}</Awaited>
    </Page>
  );
}

interface Props {
  readonly paddock: Paddock;
  readonly presets: readonly Preset[];
  readonly game: string;
}

function RoomForm({ paddock, presets, game }: Props): ReactElement {
  const { families } = useServices();
  const [edited, edit] = useState(() => roomDraftOf(draftOf(game)));
  const [refusal, setRefusal] = useState<{ of: RoomDraft; reason: string }>();
  const isOpening = useRef(false);
  const settled = useTask(JSON.stringify(edited.draft.options), async () => ({
    seats: (await settleDraft(paddock, edited.draft)).seats,
    canRace: (await families.of(await paddock.setUp(edited.draft))).canRace ?? false,
    warnings: (await paddock.setUp(edited.draft)).game.warnings ?? [],
  }));
  // The seats stay as they were while the new options are tried.
  const { seats = [], canRace = false } = settled.latest ?? {};
  const room = { ...edited, draft: { ...edited.draft, seats } };
  const [choice, ...options] = gameFields(paddock.catalog, room.draft, presets);
  const problem = settled.problem ?? (refusal?.of === edited ? refusal.reason : undefined);

  const open = async (): Promise<void> => {
    // A second tap must not open a second room.
    if (isOpening.current) return;
    isOpening.current = true;
    try {
      const draft = await finishDraft(families, paddock, edited.draft);
      const { request, own } = orThrow(requestOf({ ...edited, draft }), InputError);
      redirect(formatLink({ ...(await remoteGames.open(SERVER, request, own)), server: '' }));
    } catch (error) {
      isOpening.current = false;
      setRefusal({ of: edited, reason: messageOf(error) });
    }
  };
  return (
    <Form className="setup" onSubmit={() => void open()}>
      <div className="panel">
        <FormField
          field={choice!}
          onChange={(draft) => redirect(addressOf('friend', draft.game))}
        />
        {roomFields(room, canRace).map((field) => (
          <FormField key={field.id} field={field} onChange={edit} />
        ))}
      </div>
      <div className="panel">
        {options.map((field) => (
          <FormField
            key={field.id}
            field={field}
            onChange={(draft) => edit({ ...edited, draft })}
          />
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
          Get the link
        </button>
      </div>
    </Form>
  );
}

import { CodeGame } from '@paddock/code-games';
import { choiceOf, SetupError, type GameChoice, type Paddock } from '@paddock/engine';
import { draftOf, puzzleFieldsOf, type Draft } from '@paddock/ui/setup-form';
import { useCallback, useMemo, type ReactElement, type ReactNode } from 'react';
import * as z from 'zod/mini';
import { openHost } from '../host/host.ts';
import { Awaited } from '../parts/awaited.tsx';
import { FormField } from '../parts/form-field.tsx';
import { Page } from '../parts/page.tsx';
import { titleOf } from '../parts/title-of.ts';
import { useTask } from '../parts/use-task.ts';
import { USUAL_GAME } from '../play/start-screens.tsx';
import { addressOf, redirect, type Route } from '../shell/route.ts';

const optionsSchema = z.record(
  z.string(),
  z.nullable(z.union([z.boolean(), z.number(), z.string()])),
);

/** A code game that an address names. */
export interface Subject {
  readonly game: CodeGame;
  readonly choice: GameChoice;
  /** This screen and this game, with more to the query. */
  addressWith(query: Record<string, string>): string;
}

interface Props {
  readonly route: Route;
  readonly title: string;
  readonly lede: string;
  readonly children: (subject: Subject) => ReactNode;
}

/** A screen about any code game, with the form that chooses which. The choice is in the address. */
export function PuzzlePage({
  route: { screen, query },
  title,
  lede,
  children,
}: Props): ReactElement {
  const [id, terms] = [query.get('game') ?? USUAL_GAME, query.get('options') ?? ''];
  const options = useMemo(() => readOptions(terms), [terms]);
  const catalog = useTask(codeCatalog).value;
  const subject = useTask(
    useCallback(async (): Promise<Subject> => {
      if (!options) throw new SetupError('The options in this address are damaged.');
      const setup = await (await openHost(id)).setUp({ game: id, options });
      if (!(setup.game instanceof CodeGame)) throw new SetupError(`${id} is not a code game.`);
      return {
        game: setup.game,
        choice: choiceOf(setup),
        addressWith: (more) => addressOf(screen, '', { game: id, options: terms, ...more }),
      };
    }, [screen, id, terms, options]),
  );
  const choose = (draft: Draft): void =>
    redirect(
      addressOf(screen, '', {
        game: draft.game,
        options: Object.keys(draft.options).length > 0 ? JSON.stringify(draft.options) : '',
      }),
    );

  const shown = catalog?.presets.some((preset) => preset.id === id) ? id : USUAL_GAME;
  const fields = catalog
    ? puzzleFieldsOf(catalog, { ...draftOf(catalog, shown), options: options ?? {} })
    : [];
  return (
    <Page title={title}>
      <p className="lede">{lede}</p>
      <details className="panel">
        <summary>
          {titleOf(id)} <small>{subject.value?.game.space.describe()}</small>
        </summary>
        {fields.map((field) => (
          <FormField
            key={field.id === 'game' ? field.id : `${id} ${field.id}`}
            field={field}
            onChange={choose}
          />
        ))}
      </details>
      <Awaited task={subject}>{children}</Awaited>
    </Page>
  );
}

async function codeCatalog(): Promise<Paddock['catalog']> {
  return (await openHost(USUAL_GAME)).catalog;
}

function readOptions(text: string): Draft['options'] | undefined {
  try {
    return optionsSchema.parse(JSON.parse(text || '{}'));
  } catch {
    return undefined;
  }
}

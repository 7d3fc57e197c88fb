import { orThrow, SetupError } from '@paddock/engine';
import { DEFAULT_GAME } from '@paddock/node-host';
import { editEntry, EMPTY_ENTRY, entryText, insertText } from '@paddock/ui';
import {
  draftOf,
  fieldsOf,
  puzzleFieldsOf,
  settleDraft,
  stepField,
  type Draft,
  type Field,
} from '@paddock/ui/setup-form';
import { useOwnStore } from '@paddock/ui/use-store';
import type { ReactElement } from 'react';
import type { KeyHint } from '../frame.tsx';
import { isCharacter, stepOf, useKeys, type Press } from '../keys.ts';
import { useSurroundings } from '../surroundings.ts';
import { clamp, cycle } from '../viewport.ts';
import { ListScreen } from './list-screen.tsx';
import { useAttempt } from './use-attempt.ts';

interface Props {
  /** Only code games, and no seats. */
  readonly isForAssistant?: boolean;
  readonly onSubmit: (draft: Draft) => Promise<void>;
  readonly onBack: () => void;
}

const KEYS: readonly KeyHint[] = [
  ['Enter', 'start'],
  ['↑↓', 'move'],
  ['←→', 'change'],
];

/** The form for a new game. It knows no game: its fields come from the rules' options. */
export function GameForm({ isForAssistant = false, onSubmit, onBack }: Props): ReactElement {
  const { host } = useSurroundings();
  const attempt = useAttempt();
  const [state, store] = useOwnStore({ draft: draftOf(host.catalog, DEFAULT_GAME), at: 0 });
  const fieldsFor = (draft: Draft): Field[] =>
    (isForAssistant ? puzzleFieldsOf : fieldsOf)(host.catalog, draft);
  const settled = async (draft: Draft): Promise<Draft> =>
    orThrow(await settleDraft(host, draft), SetupError);

  const change = (draft: Draft): void => {
    store.update({ draft });
    attempt(async () => {
      const seated = await settled(draft);
      if (store.get().draft === draft) store.update({ draft: seated });
    });
  };
  useKeys((press) => {
    const { draft, at } = store.get();
    const fields = fieldsFor(draft);
    const field = fields[clamp(at, fields.length)]!;
    const move = stepOf(press, 'up', 'down') ?? stepOf(press, 'shift-tab', 'tab');
    const value = valueAfter(field, press);
    if (move) store.update({ at: cycle(at + move, fields.length) });
    else if (value !== field.value) change(field.set(value));
    else if (press === 'enter') attempt(async () => onSubmit(await settled(draft)));
    else if (press === 'escape') attempt(async () => onBack());
  });

  const fields = fieldsFor(state.draft);
  const chosen = clamp(state.at, fields.length);
  return (
    <ListScreen
      isForm
      title={isForAssistant ? 'assistant: which game?' : 'new game'}
      keys={KEYS}
      rows={fields.map((field, at) => ({ label: field.label, detail: show(field, at === chosen) }))}
      chosen={chosen}
      caption={`${fields[chosen]!.description}.`}
    />
  );
}

function valueAfter(field: Field, press: Press): string {
  const isTyped = field.type === 'text' || field.type === 'integer';
  const step = stepOf(press, 'left', 'right') ?? (press === ' ' && !isTyped ? 1 : undefined);
  if (step) return stepField(field, step);
  if (!isTyped) return field.value;
  const entry = insertText(EMPTY_ENTRY, field.value);
  if (press === 'backspace') return entryText(editEntry(entry, 'backspace'));
  if (field.type === 'text')
    return isCharacter(press) ? entryText(insertText(entry, press)) : field.value;
  if (!/^\d$/.test(press)) return field.value;
  // A digit that would make too much of the number begins a new one.
  return Number(field.value + press) <= field.max ? field.value + press : press;
}

function show({ type, value }: Field, isChosen: boolean): string {
  if (!isChosen) return `  ${value || 'none'}`;
  return type === 'text' ? `  ${value}▏` : `‹ ${value || 'none'} ›`;
}

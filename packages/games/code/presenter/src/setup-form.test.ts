import { draftOf, fieldsOf, settleDraft, stepField, type Draft } from '@paddock/client';
import { expect, test } from 'vitest';
import { paddock } from './games.fixture.ts';

const field = (draft: Draft, label: string) =>
  fieldsOf(paddock.catalog, draft).find((each) => each.label === label)!;

const stepped = (draft: Draft, label: string, step: 1 | -1 = 1) =>
  field(draft, label).set(stepField(field(draft, label), step));

test("the form starts from a preset's options, and what it makes can be played", async () => {
  let draft = draftOf('moo');
  expect(field(draft, 'Repeats').value).toBe('no');
  for (const label of ['Repeats', 'Length', 'Max guesses']) draft = stepped(draft, label);
  expect((await paddock.setUp(draft)).options).toMatchObject({
    alphabet: 'digits',
    repeats: true,
    length: 5,
    maxGuesses: 1,
  });
  expect((await paddock.setUp(stepped(draft, 'Max guesses', -1))).options).not.toHaveProperty(
    'maxGuesses',
  );
});

test('the strength is asked for once the computer has a code to break', async () => {
  const draft = await settleDraft(paddock, draftOf('moo'));
  expect(field(draft, 'Strength')).toBeUndefined();
  for (const label of ['Breaker', 'Take turns'])
    expect(stepped(stepped(draft, label), 'Strength').level).toBe('hard');
});

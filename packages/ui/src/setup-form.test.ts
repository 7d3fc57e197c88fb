import { orThrow } from '@paddock/engine';
import { expect, test } from 'vitest';
import { paddock } from './games.fixture.ts';
import { draftOf, fieldsOf, settleDraft, stepField, type Draft } from './setup-form.ts';

const field = (draft: Draft, label: string) =>
  fieldsOf(paddock.catalog, draft).find((each) => each.label === label)!;

const stepped = (draft: Draft, label: string, step: 1 | -1 = 1) =>
  field(draft, label).set(stepField(field(draft, label), step));

test("the form starts from a preset's options, and what it makes can be played", async () => {
  let draft = draftOf(paddock.catalog, 'moo');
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

test('the seats follow the options, and options that cannot work say why', async () => {
  const draft = stepped(draftOf(paddock.catalog, 'carcassonne'), 'Players');
  const settled = orThrow(await settleDraft(paddock, draft), Error);
  expect(settled.roles).toEqual(['human', 'computer', 'computer']);
  expect(stepped(settled, 'Blue', -1).roles).toEqual(['human', 'computer', 'human']);
  expect(await settleDraft(paddock, field(draft, 'Players').set('9'))).toMatchObject({
    reason: expect.stringContaining('from 2 to 5'),
  });
});

test('the strength is asked for once the computer has a code to break', () => {
  const draft = draftOf(paddock.catalog, 'moo');
  expect(field(draft, 'Strength')).toBeUndefined();
  for (const label of ['Breaker', 'Take turns'])
    expect(stepped(stepped(draft, label), 'Strength').level).toBe('hard');
});

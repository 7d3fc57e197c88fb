import { CodePresenter, replyStyleOf, withEvident } from '@paddock/code-presenter';
import { codeGames, codeRules } from '@paddock/code-rules';
import { createPaddock, makeRecord } from '@paddock/engine';
import { expect, test } from 'vitest';
import { onlinePolicyFor } from './server-policy.ts';

/** The guess 159 at the secret 555, where a digit that is too low, right or too high has these marks. */
async function played(...marks: string[]) {
  const rules = codeRules({
    id: 'own',
    description: '',
    reply: (secret, guess) => guess.map((digit, at) => Math.sign(digit - secret[at]) + 1).join(''),
    describe: (reply) => reply,
    marks: (reply) => reply.split('').map((sign) => marks[sign]),
    legend: { up: { glyph: '▲', label: 'up' }, hot: { glyph: '🔥', label: 'hot' } },
  });
  const presets = [{ id: 'own', description: '', rules: 'own', alphabet: 'digits' }];
  const paddock = createPaddock({
    plugins: [codeGames, { name: 'own', apiVersion: 1, rules: [rules], presets }],
  });
  const moves = ['secret 555', 'guess 159'];
  const { setup, view } = await paddock.replay(
    makeRecord({ game: 'own', options: { length: 3 }, moves }),
  );
  return { game: setup.game, view };
}

test.each([
  [['up', 'exact', 'hot'], '▲●🔥', '^*H'],
  [['up', '↓', 'stray'], '▲↓?', '^v?'],
])('the marks %j are %s in a race and in a shared result', async (marks, glyphs, ascii) => {
  const { game, view } = await played(...marks);
  const presenter = new CodePresenter({ game, view, name: 'own' }, () => ({}));
  expect(onlinePolicyFor(game).race.marks(view)).toEqual([glyphs]);
  expect(presenter.marksInAscii(glyphs)).toBe(ascii);
  expect(presenter.share(false).split('\n')[1]).toBe(glyphs);
  expect(presenter.share(true).split('\n')[1]).toBe(ascii);
});

test('replies are picked from a list where their marks do not tell them apart', async () => {
  expect(replyStyleOf((await played('up', 'exact', 'hot')).game.feedback)).toBe('marks');
  expect(replyStyleOf((await played('up', 'exact', 'up')).game.feedback)).toBe('list');
});

test("a miss beside a variant's own marks rules no symbol out", async () => {
  const { game, view } = await played('up', 'exact', 'miss');
  expect(withEvident({}, game, view).size).toBe(0);
});

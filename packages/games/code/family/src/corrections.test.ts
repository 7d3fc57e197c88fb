import { rowsOf } from '@paddock/code-presenter';
import { seededRandom } from '@paddock/engine';
import { expect, test } from 'vitest';
import { createCodeApp } from './app.fixture.ts';

async function begin(request = {}) {
  const app = createCodeApp();
  const save = await app.lobby.newGame({
    game: 'bulls-and-cows',
    roles: ['human', 'knuth'],
    ...request,
  });
  return { app, ...(await app.inLines(save)) };
}

test.each(['/fix', 'the secret'])(
  "after a slip is put right with %s, Knuth's five hold",
  async (way) => {
    const random = seededRandom(way);
    for (let round = 0; round < 12; round++) {
      const { play, say } = await begin();
      const { space, feedback } = play.get().scene.game;
      const secret = space.pick(random);
      const truth = (symbols) => feedback.reply(secret, space.fromSymbols(symbols));
      const view = () => play.get().scene.view;
      const right = truth(view().pending);
      await say(right === '1,0' ? '0,1' : '1,0');
      await say(truth(view().pending).replace('4,0', '3,0'));
      await say(way === '/fix' ? `/fix 1 ${right}` : space.format(secret));
      while (view().phase !== 'over') await say(truth(view().pending));
      expect(view().rows.at(-1).guess).toEqual(space.toSymbols(secret));
      expect(view().rows.length).toBeLessThanOrEqual(5);
    }
  },
);

test('the explanation stays until it is dismissed, and the row is marked', async () => {
  const { play, say } = await begin();
  await say('0 0', '1 0');
  expect(await say('/fix 1 1 0')).toContain('The guesses after that row are taken back.');
  await say('1 0');
  const { scene, presenter, notices } = play.get();
  expect(rowsOf(scene, presenter).map(({ tag }) => tag === 'corrected')).toEqual([
    true,
    false,
    false,
  ]);
  expect(notices[0].text).toMatch(/^Row 1 is now 1 Bull/);
  expect([play.dismiss(), play.dismiss(), play.get().notices]).toEqual([true, false, []]);
});

test("a person's guesses outlast a correction", async () => {
  const { play, say } = await begin({ roles: ['human', 'human'] });
  await say('', 'AAAA', '0 0', 'BBBB', '0 0', 'CCCC', '/fix 1 1 0');
  expect(play.get().scene.view).toMatchObject({
    rows: { length: 2 },
    pending: ['C', 'C', 'C', 'C'],
  });
});

test('a mistaken all-bulls reply is taken back, in the save too', async () => {
  const { app, play, say } = await begin();
  await say('0 0', '4 0');
  expect(await app.saves.list()).toMatchObject([{ sitting: { status: 'finished' } }]);
  await say('/undo');
  expect(play.get().prompt.text).toBe('Reply to CCDE');
  await say('3 0');
  expect(await app.saves.list()).toMatchObject([{ sitting: { status: 'unfinished' } }]);
  expect((await app.saves.list())[0].moves).toContain('reply 3,0');
});

test('a game that the rules have ended stays over', async () => {
  const { say } = await begin({
    roles: ['computer', 'human'],
    opening: ['secret AAAA'],
    options: { maxGuesses: 1 },
  });
  await say('BBBB');
  expect(await say('/undo')).toBe('There is nothing to take back.');
});

test('a false win on one of two boards names the row that then lacks a reply', async () => {
  const { play, say } = await begin({ roles: ['human', 'human'], options: { boards: 2 } });
  await say('', 'AABB', '4,0;0,0', 'CCDD', ';0,1', 'DEEE');
  expect(await say('/fix 1 3,0;0,0')).toContain('Row 2 needs a reply for board 1');
  expect(await say('/fix 2 0,0;0,1')).toContain('the replies fit');
  await say('/fix 1 4,0;0,0');
  expect(play.get().scene.view.rows.map(({ reply }) => reply)).toEqual(['4,0;0,0', ';0,1']);
});

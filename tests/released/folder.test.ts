// The folder of someone who played the release for two days, and left six games unfinished.
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { homeFile } from '../support/home.ts';
import { lines } from '../support/programs.ts';
import { KEY, openFromHome } from '../support/terminal.ts';
import { clockAt, fixture, like, openFixtures, TODAY } from './support.ts';

const SAVES = {
  moo: '5f315c4d',
  withHint: '1aed40e8',
  alternating: '38b3043c',
  carcassonne: '6210a7bd',
  keptInMind: 'b9cfd13b',
};

function openFolder() {
  const { folder, run, read } = openFixtures();
  cpSync(join(folder, 'home'), homeFile(''), { recursive: true });
  const statistics = (date?: string) => JSON.parse(run('paddock stats --json', '', date).stdout);
  return {
    run,
    statistics,
    entry: (name: string, date?: string) =>
      statistics(date).games.find((each: { name: string }) => each.name === name),
    resume: (save: keyof typeof SAVES, ...typed: string[]) => {
      const path = homeFile(`saves/2026-03-09-${SAVES[save]}.json`);
      rmSync(join(folder, 'out.json'), { force: true });
      const { stdout, stderr } = run(
        `paddock play --resume "${path}" --save out.json`,
        lines(...typed),
      );
      expect(stderr).toBe('');
      return { stdout, moves: JSON.parse(read('out.json')).moves };
    },
  };
}

test('the statistics are as they were, however often they are read', () => {
  const { statistics } = openFolder();
  expect([statistics(), statistics()]).toEqual(
    like([fixture('stats.json'), fixture('stats.json')]),
  );
});

test('a new result adds to the old totals and the streak, and the settings hold', () => {
  const { run, entry } = openFolder();
  expect(run('paddock play kids --seed pinned', lines('addd')).stdout).toContain('in 1 guess');
  expect(entry('kids')).toMatchObject({
    unaided: { played: 4, won: 3, streak: 3, bestStreak: 3, histogram: [1, 1, 1] },
    assisted: { played: 1, won: 1 },
  });
});

test('a daily that was counted does not count again, and its streak goes on the next day', () => {
  const { run, entry } = openFolder();
  const tomorrow = '2026-03-10T12:00';
  run('paddock play --daily', lines('DBCB'));
  run('paddock play --daily', lines('EADC'), tomorrow);
  expect(entry('daily bulls-and-cows', tomorrow).unaided).toMatchObject({ played: 3, streak: 3 });
});

test('an unfinished daily goes on where it stopped', () => {
  const { run, entry } = openFolder();
  expect(run('paddock play words --daily', lines('crumb')).stdout).toContain('CRUMB in 2 guesses');
  expect(entry('daily words').unaided).toMatchObject({ played: 1, histogram: [0, 1] });
});

test('a game without help counts as unaided, and one with a hint apart', () => {
  const { resume, entry } = openFolder();
  expect(resume('moo', '1056').stdout).toContain('1056 in 3 guesses');
  expect(resume('withHint', '8533').stdout).toContain('8533 in 2 guesses');
  expect(entry('moo')).toMatchObject({ unaided: { won: 1 }, assisted: { played: 0 } });
  expect(entry('digits')).toMatchObject({ unaided: { played: 0 }, assisted: { won: 1 } });
});

test('two people who took turns still do', () => {
  const { stdout } = openFolder().resume('alternating', 'BBYY', 'yes');
  const [, winner, maker] = /(Player \d)[^\n]*BBYY in 2 guesses[^]*(Player \d) makes/.exec(stdout)!;
  expect(maker).toBe(winner);
});

test('a code that was kept in mind still awaits its reply', () => {
  const { moves } = openFolder().resume('keptInMind', '0 1');
  expect(moves.slice(0, 5)).toEqual(['keep', 'guess AABB', 'reply 1,1', 'guess AACD', 'reply 0,1']);
});

test('Carcassonne goes on, and draws the tile that it would have', () => {
  const { moves } = openFolder().resume('carcassonne', '1,1 180', '0');
  expect(moves.slice(3)).toEqual(['draw 2', 'place 1,1 180', 'follower none', 'draw 16']);
});

test('the full-screen app lists the games, finished or not, and has the settings', async () => {
  openFolder();
  const settings = { rows: 40, env: clockAt(TODAY) };
  const saves = await openFromHome('Saved games', '', settings);
  for (const name of ['moo', 'digits', 'mastermind', 'carcassonne', 'daily words', 'kids']) {
    await saves.sees(new RegExp(name, 'i'));
  }
  saves.press(KEY.ctrlC);
  const switches = await openFromHome('Settings', '', settings);
  await switches.sees(/Count the codes left +. on[^]*contradictions +. off[^]*letter case +. on/);
});

// The folders of people who played a release for two days, and left several games unfinished.
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { homeFile } from '../support/home.ts';
import { lines } from '../support/programs.ts';
import { KEY, openFromHome } from '../support/terminal.ts';
import { clockAt, FIRST, fixture, like, openFixtures, RELEASES, SECOND, TODAY } from './support.ts';

function openFolder(release = FIRST) {
  const { folder, run, read } = openFixtures(release);
  cpSync(join(folder, 'home'), homeFile(''), { recursive: true });
  const statistics = (date?: string) => JSON.parse(run('paddock stats --json', '', date).stdout);
  return {
    run,
    statistics,
    entry: (name: string, date?: string) =>
      statistics(date).games.find((each: { name: string }) => each.name === name),
    resume: (save: string, ...typed: string[]) => {
      const path = homeFile(`saves/${save}.json`);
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

test.each(RELEASES)(
  'the statistics of $version are as they were, however often they are read',
  (release) => {
    const { statistics } = openFolder(release);
    expect([statistics(), statistics()]).toEqual(
      like([fixture('stats.json', release), fixture('stats.json', release)]),
    );
  },
);

describe('0.1.0', () => {
  const SAVES = {
    moo: '2026-03-09-5f315c4d',
    withHint: '2026-03-09-1aed40e8',
    alternating: '2026-03-09-38b3043c',
    carcassonne: '2026-03-09-6210a7bd',
    keptInMind: '2026-03-09-b9cfd13b',
  };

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
    expect(run('paddock play words --daily', lines('crumb')).stdout).toContain(
      'CRUMB in 2 guesses',
    );
    expect(entry('daily words').unaided).toMatchObject({ played: 1, histogram: [0, 1] });
  });

  test('a game without help counts as unaided, and one with a hint apart', () => {
    const { resume, entry } = openFolder();
    expect(resume(SAVES.moo, '1056').stdout).toContain('1056 in 3 guesses');
    expect(resume(SAVES.withHint, '8533').stdout).toContain('8533 in 2 guesses');
    expect(entry('moo')).toMatchObject({ unaided: { won: 1 }, assisted: { played: 0 } });
    expect(entry('digits')).toMatchObject({ unaided: { played: 0 }, assisted: { won: 1 } });
  });

  test('two people who took turns still do', () => {
    const { stdout } = openFolder().resume(SAVES.alternating, 'BBYY', 'yes');
    const [, winner, maker] = /(Player \d)[^\n]*BBYY in 2 guesses[^]*(Player \d) makes/.exec(
      stdout,
    )!;
    expect(maker).toBe(winner);
  });

  test('a code that was kept in mind still awaits its reply', () => {
    const { moves } = openFolder().resume(SAVES.keptInMind, '0 1');
    expect(moves.slice(0, 5)).toEqual([
      'keep',
      'guess AABB',
      'reply 1,1',
      'guess AACD',
      'reply 0,1',
    ]);
  });

  test('Carcassonne goes on, and draws the tile that it would have', () => {
    const { moves } = openFolder().resume(SAVES.carcassonne, '1,1 180', '0');
    expect(moves.slice(3)).toEqual(['draw 2', 'place 1,1 180', 'follower none', 'draw 16']);
  });

  test('the full-screen app lists the games, finished or not, and has the settings', async () => {
    openFolder();
    const settings = { rows: 40, env: clockAt(TODAY) };
    const saves = await openFromHome('History', '', settings);
    for (const name of ['moo', 'digits', 'mastermind', 'carcassonne', 'daily words', 'kids']) {
      await saves.sees(new RegExp(name, 'i'));
    }
    saves.press(KEY.ctrlC);
    const switches = await openFromHome('Settings', '', settings);
    await switches.sees(/Count the codes left +. on[^]*contradictions +. off[^]*letter case +. on/);
  });
});

describe('0.2.0', () => {
  const SAVES = {
    moo: '8641621882ca',
    withHint: '983df99dde9d',
    ownList: '1a551b467873',
    fourWords: 'c48c733d213e',
    alternating: 'cd5e10a5eedd',
    carcassonne: '8f33726a8c0f',
  };

  test('a game without help counts as unaided, and one with a hint apart', () => {
    const { resume, statistics } = openFolder(SECOND);
    expect(resume(SAVES.moo, '4098').stdout).toContain('4098 in 3 guesses');
    expect(resume(SAVES.withHint, '7980').stdout).toContain('7980 in 2 guesses');
    expect(statistics().games).toEqual(
      expect.arrayContaining([
        like({ name: 'moo', unaided: { won: 1 }, assisted: { played: 0 } }),
        like({ name: 'digits', unaided: { played: 0 }, assisted: { won: 1 } }),
      ]),
    );
  });

  test('a finished daily opens on its result, and its streak goes on the next day', () => {
    const { run, entry } = openFolder(SECOND);
    const tomorrow = '2026-04-15T12:00';
    expect(run('paddock play --daily').stdout).toContain('ABBF in 3 guesses');
    // Only the stored settings allow lower case.
    run('paddock play --daily', lines('defb'), tomorrow);
    expect(entry('daily bulls-and-cows', tomorrow).unaided).toMatchObject({ played: 3, streak: 3 });
  });

  test('an unfinished daily goes on where it stopped', () => {
    const { stdout } = openFolder(SECOND).run('paddock play words --daily', lines('piety'));
    expect(stdout).toContain('PIETY in 2 guesses');
  });

  test("a game with a list of one's own goes on without the file, and adds to that list's entry", () => {
    const { resume, statistics } = openFolder(SECOND);
    expect(resume(SAVES.ownList, 'kröte').stdout).toContain('KRÖTE in 2 guesses');
    expect(statistics().games).toContainEqual(
      like({ game: 'words', unaided: { played: 2, histogram: [1, 1] } }),
    );
  });

  test('several boards go on', () => {
    const { stdout } = openFolder(SECOND).resume(
      SAVES.fourWords,
      'light',
      'mouth',
      'awing',
      'arrow',
    );
    expect(stdout).toContain('in 5 guesses');
  });

  test('two people keep their names, their score and the undo', () => {
    const { stdout } = openFolder(SECOND).resume(SAVES.alternating, 'CDCD');
    expect(stdout).toMatch(/Ann broke the code CDCD[^]*Ann: 2 guesses, Bo: 2 guesses \(1 undo\)/);
  });

  test('Carcassonne goes on, and draws the tile that it would have', () => {
    const { moves } = openFolder(SECOND).resume(SAVES.carcassonne, '0,1 180', '0');
    expect(moves.slice(6, 10)).toEqual(['draw 4', 'place 0,1 180', 'follower none', 'draw 22']);
  });
});

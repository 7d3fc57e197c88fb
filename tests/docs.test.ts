import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from './support/programs.ts';

const read = (path: string) => readFileSync(join(ROOT, path), 'utf8');
const proseOf = (page: string) => read(page).replace(/^```[^]*?^```/gm, '');

/** npm adds the first two by itself. */
const SHIPPED: string[] = ['README.md', 'LICENSE', ...JSON.parse(read('package.json')).files];

const PAGES = [
  'README.md',
  'CONTRIBUTING.md',
  ...readdirSync(join(ROOT, 'docs'), { recursive: true, encoding: 'utf8' }).map(
    (name) => `docs/${name}`,
  ),
].filter((path) => path.endsWith('.md'));

/** As GitHub makes them of headings. */
function anchorsOf(page: string) {
  const headings = proseOf(page).match(/(?<=^#+ ).*/gm) ?? [];
  return headings.map((text) =>
    text
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

function leadsSomewhere(page: string, link: string) {
  const [file, anchor] = link.split('#');
  const target = file ? posix.join(posix.dirname(page), file) : page;
  const isShipped = SHIPPED.some((path) => `${target}/`.startsWith(`${path}/`));
  return (
    isShipped && existsSync(join(ROOT, target)) && (!anchor || anchorsOf(target).includes(anchor))
  );
}

test.each(PAGES)('every link in %s leads to something that is shipped', (page) => {
  const links = proseOf(page).match(/(?<=\]\()(?!https?:)[^)]+/g) ?? [];
  expect(links.filter((link) => !leadsSomewhere(page, link))).toEqual([]);
});

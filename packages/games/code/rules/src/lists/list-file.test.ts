import fc from 'fast-check';
import { expect, test } from 'vitest';
import { entriesOf, LONGEST_LIST } from './code-list.ts';
import { readCodeList } from './list-file.ts';

const SEEDED = { seed: 5, numRuns: 400 };

test.each([
  'tiger\nzebra\nhippo',
  '\ufefftiger,\r\n\r\n zebra,\r\n"hippo"',
  'tiger zebra hippo',
  '"tiger";"zebra";"hippo"',
  "'tiger', 'zebra', 'hippo'",
  'tiger zebra\nhippo',
  'word,count\ntiger,31\nzebra,20\nhippo,7',
  'sep=;\nRank;Notes;Word\n1;"large; hunts";tiger\n2;"black\nwhite";zebra\n3;;hippo',
  'lemma\tclass\tfreq\ntiger\tbeast\t31\nzebra\tbeast\t20\nhippo\tbeast\t7',
  'words,notes\ntiger,hunts\nzebra,grass\nhippo,river',
  'Tiere;Menge\ntiger;0,5\nzebra;0,3\nhippo;0,2',
  'word  count\ntiger    31\nzebra    20\nhippo     7',
  'tiger 31\nzebra 20\nhippo 7',
  '1. tiger\n2. zebra\n3. hippo',
  '- tiger\n- zebra\n- hippo',
  '# Seen at the water, today\ntiger # twice\nzebra\nhippo',
  '3\ntiger/MS\nzebra/S po:noun\nhippo',
  '["tiger", "zebra", "hippo"]',
  '{"title": "Beast", "items": ["tiger", "zebra", "hippo"]}',
  '// Three beasts\n["tiger", "zebra", "hippo"]',
  '```json\n["tiger", "zebra", "hippo"]\n```',
  'note,word\nsee # 4,tiger\n,zebra\n,hippo',
  '{"tiger": 31, "zebra": 20, "hippo": 7}',
  '[{"class": "beast", "word": "tiger"}, {"word": "zebra"}, {"word": "hippo"}]',
  't i g e r\nz e b r a\nh i p p o',
])('%j has three codes, and nothing to remark on', (text) =>
  expect(readCodeList(text)).toEqual({
    ok: true,
    value: { list: 'tiger zebra hippo', warnings: [] },
  }),
);

test.each([
  ['words\ntiger\nzebra\nhippo', /"words" \(line 1\) is passed over/],
  ['Tiere\ntiger\nzebra\nhippo', /"Tiere" \(line 1\) is passed over/],
  ['Words for today\ntiger\nzebra\nhippo', /"Words for today" \(line 1\)/],
  ['Words for class three\ntiger zebra hippo', /three" \(line 1\)/],
  ['Beast\n\nword,count\ntiger,3\nzebra,2\nhippo,1', /"Beast" \(line 1\)/],
  ['word,count\ntiger,3\nzebra,2\nhippo,1\nTotal,6', /"Total 6" \(line 5\)/],
  ['tiger\ngrass snake\nzebra\nwater vole\nhippo', /^2 .*snake" \(line 2\) and .*vole" \(line 4\)/],
  ['tiger, grass snake, zebra, hippo', /^1 entry .*"grass snake"/],
  ['tiger 3\ngrass snake 3\nzebra 2\nhippo 1', /^1 entry .*\(line 2\)/],
  ['["tiger", "ze bra", "zebra", "hippo"]', /^1 entry .*\(entry 2\)/],
])('%j has three codes, and the rest is named', (text, warning) =>
  expect(readCodeList(text).value).toEqual({
    list: 'tiger zebra hippo',
    warnings: [expect.stringMatching(warning)],
  }),
);

test.each([
  ['pin,count\n0420,8123\n7777,4410', '0420 7777'],
  ['count,code\n8123,0420\n4410,7777', '0420 7777'],
  ['1,0420\n2,7777', '0420 7777'],
  ['0420 1111\n7777 2222', '0420 1111 7777 2222'],
  ['equation,count\n48-32=16,9\n2/8*12=3,4', '48-32=16 2/8*12=3'],
  ['#*#*\n**##', '#*#* **##'],
  ['cafe\u0301\nthé', 'café thé'],
])('%j has the codes %s', (text, list) =>
  expect(readCodeList(text).value).toEqual({ list, warnings: [] }),
);

test.each([
  ['empty', ' \n,'],
  ['empty', '[]'],
  ['empty', 'word,count'],
  ['not valid JSON', '["one", "two"'],
  ['entry 2 is not a code', '["one", null]'],
  ['several arrays', '{"answers": ["one"], "allowed": ["two"]}'],
  ['UTF-8', 'gr\ufffd\ufffde'],
  ['too long', 'a'.repeat(LONGEST_LIST + 1)],
  ['stray quote on line 1', '"s"tiger\nzebra'],
  ['not clear which', 'English,French\ntiger,tigre\nzebra,zèbre\napple,pomme'],
  ['stray quote on line 2', 'tiger\n"zebra\nhippo\notter'],
  ['not clear which', '0420,8123\n7777,4410\n1212,1005'],
  ['not clear which', 'Nummer;Anzahl\n0420;8123\n7777;4410'],
  ['not clear which', 'tiger,hunts\nzebra,stripes\nhippo,mud'],
  ['not clear which', 'guess,tiger\nzebra,hippo'],
  ['not clear which', 'polar bear\nice cream'],
])('a list is refused with: %s (%#)', (reason, text) => {
  expect(readCodeList(text)).toEqual({ ok: false, reason: expect.stringContaining(reason) });
});

// These letters spell no name of a column.
const word = fc.string({
  unit: fc.constantFrom(...'bfjkxzäñж'.split('')),
  minLength: 5,
  maxLength: 5,
});
const words = fc.uniqueArray(word, { minLength: 3, maxLength: 12 });
const dress = fc.record({
  mark: fc.constantFrom('', '\ufeff'),
  title: fc.constantFrom([], ['# Words, third class'], ['Words for class three', '']),
  end: fc.constantFrom('\n', '\r\n', '\r', '\n\n'),
});
const save = ({ mark, title, end }, lines) => mark + [...title, ...lines].join(end) + end;

test.each(['tiger zebra\nhippo, camel', 'tiger, zebra\nhippo camel'])(
  '%j mixes its separators, and loses no code',
  (text) =>
    expect(readCodeList(text)).toEqual({
      ok: true,
      value: { list: 'tiger zebra hippo camel', warnings: [] },
    }),
);

test('a table gives its column of words, and nothing from the others', () => {
  const table = fc.record({
    names: fc.shuffledSubarray(['word', 'count', 'notes', 'class'], { minLength: 4 }),
    delimiter: fc.constantFrom(',', ';', '\t', ', '),
    note: fc.constantFrom(
      'plain',
      '"comma, semi; quote"""',
      '"lines\nbreak"',
      'three small words',
      '',
    ),
    isQuoted: fc.boolean(),
  });
  fc.assert(
    fc.property(words, dress, table, (codes, style, { names, delimiter, note, isQuoted }) => {
      const rows = codes.map((code, nth) => {
        const cells = {
          word: isQuoted ? `"${code}"` : code,
          count: 99_999 - nth,
          notes: note,
          class: 'other',
        };
        return names.map((name) => cells[name]);
      });
      const text = save(
        style,
        [names, ...rows].map((cells) => cells.join(delimiter)),
      );
      expect(readCodeList(text).value?.list).toBe(codes.join(' '));
    }),
    SEEDED,
  );
});

test('a word a line gives those words, and no part of a phrase among them', () => {
  fc.assert(
    fc.property(words, dress, fc.nat(), (codes, style, at) => {
      const lines = codes.toSpliced(at % codes.length, 0, 'grass snake');
      const { list, warnings } = readCodeList(save(style, lines)).value;
      expect(list).toBe(codes.join(' '));
      expect(warnings.join()).toContain('"grass snake"');
    }),
    SEEDED,
  );
});

test('any text is read or refused, and no code is made up', () => {
  const unit = fc.constantFrom('tiger', 'word', '12', ...' \n\t,;"#[{:]}/'.split(''));
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 30 }), (text) => {
      const read = readCodeList(text);
      const letters = (some) => some.replace(/[\s"]/g, '');
      const madeUp = entriesOf(read.value?.list ?? '').filter(
        (entry) => !letters(text).includes(entry),
      );
      expect(madeUp).toEqual([]);
      expect(read.reason ?? 'It is read.').toMatch(/^It /);
    }),
    { ...SEEDED, numRuns: 2000 },
  );
});

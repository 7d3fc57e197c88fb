import { expect, test } from 'vitest';
import { decodeGivenText, decodeText } from './decode-text.ts';

const bytes = (...values: number[]) => new Uint8Array(values);

test.each([
  ['UTF-8', bytes(0x41, 0xc3, 0xa9)],
  ['UTF-8 with a mark', bytes(0xef, 0xbb, 0xbf, 0x41, 0xc3, 0xa9)],
  ['UTF-16LE with a mark', bytes(0xff, 0xfe, 0x41, 0, 0xe9, 0)],
  ['UTF-16BE with a mark', bytes(0xfe, 0xff, 0, 0x41, 0, 0xe9)],
])('%s is read', (_, file) => {
  expect(decodeText(file)).toBe('Aé');
  expect(decodeGivenText(file, 'It')).toBe('Aé');
});

test.each(['{\0"moves":[]}\n', '{"\0moves":[]}\n', '{"moves":[]}\n\0'])(
  'a stray zero byte leaves the rest of a stored file readable: %j',
  (text) => expect(decodeText(new TextEncoder().encode(text))).toBe(text),
);

test.each([bytes(0x41, 0, 0x42, 0), bytes(0, 0x41, 0, 0x42)])(
  'UTF-16 without a mark is refused %#',
  (file) => {
    expect(() => decodeGivenText(file, 'words.txt')).toThrow(
      'words.txt has zero bytes, as UTF-16 without a byte-order mark does; save it as UTF-8 text.',
    );
  },
);

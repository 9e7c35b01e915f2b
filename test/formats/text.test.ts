import { expect, it } from 'vitest';
import { decodeText } from '../../src/formats/text.ts';
import { faultsOf } from './kit.ts';

const TEXT = 'name: Zoë’s €\nst: 12\n';

it.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a byte-order mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16 LE', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['UTF-16 BE', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
  ['UTF-16 LE with no mark', Buffer.from(TEXT, 'utf16le')],
  ['UTF-16 BE with no mark', Buffer.from(TEXT, 'utf16le').swap16()],
  ['Windows-1252', Buffer.from('name: Zo\xeb\x92s \x80\nst: 12\n', 'latin1')],
  ['CRLF', Buffer.from(TEXT.replaceAll('\n', '\r\n'))],
  ['CR', Buffer.from(TEXT.replaceAll('\n', '\r'))],
])('reads %s', (_, bytes) => {
  expect(decodeText(bytes, 'f')).toBe(TEXT);
});

it('refuses a picture and an empty file', () => {
  expect(faultsOf(() => decodeText(Buffer.from('\x89PNG\r\n\0\0', 'latin1'), 'f'))).toEqual([
    'This is not a text file.',
  ]);
  expect(faultsOf(() => decodeText(Buffer.from(' \n'), 'f'))).toEqual(['1: This file is empty.']);
});

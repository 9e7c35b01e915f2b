import { BadInput } from './faults.ts';

/** Windows-1252 from 0x80 to 0x9f. Some versions of Node decode these as Latin-1's control codes. */
const WINDOWS_PUNCTUATION = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

/** Without a byte-order mark, UTF-16 shows in the zero half of each ASCII character. */
function wideEncoding([first, second]: Uint8Array): string | undefined {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be';
  return undefined;
}

function decoded(bytes: Uint8Array): string {
  try {
    return new TextDecoder(wideEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252')
      .decode(bytes)
      .replace(/^ï»¿/, '')
      .replace(/[\x80-\x9f]/g, (code) => WINDOWS_PUNCTUATION.charAt(code.charCodeAt(0) - 0x80));
  }
}

/** A file's text, from UTF-8, UTF-16 or Windows-1252, with plain line feeds and no byte-order mark. */
export function decodeText(bytes: Uint8Array, file: string): string {
  // Old editors end a file with Ctrl-Z.
  const whole = decoded(bytes);
  const text = (whole.endsWith('\x1a') ? whole.slice(0, -1) : whole).replace(/^\ufeff+/, '').replace(/\r\n?/g, '\n');
  if (text.includes('\0')) throw new BadInput([{ message: 'This is not a text file.' }], file);
  if (!/\S/.test(text)) throw new BadInput([{ line: 1, message: 'This file is empty.' }], file);
  return text;
}

/** Reads large JSON at the engine's speed. Lines are worked out only when there is a fault to report. */
import { BadInput, type Source } from './faults.ts';
import { DEEPEST_NESTING, TOO_DEEP } from './limits.ts';
import { linesFrom, type Visit } from './lines.ts';

const [COMMA, QUOTE, OPEN_LIST, CLOSE_LIST, OPEN_MAPPING, CLOSE_MAPPING] = [...',"[]{}'].map((mark) =>
  mark.charCodeAt(0),
);

// eslint-disable-next-line no-control-regex -- JSON forbids raw control characters in a string.
const STRING = /"[^"\\\0-\x1f]*(?:\\(?:["\\/bfnrt]|u[\da-fA-F]{4})[^"\\\0-\x1f]*)*"/y;
const LITERAL = /true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/y;

/** Walks JSON, telling `visit` the line of each value. Throws at the first thing that is not JSON. */
function scan(text: string, file: string, visit: Visit): void {
  const path: (string | number)[] = [];
  let offset = 0;
  let line = 1;

  const peek = (): string => {
    for (; offset < text.length && ' \t\n'.includes(text.charAt(offset)); offset++) if (text[offset] === '\n') line++;
    return text.charAt(offset);
  };
  const refuse = (message: string): never => {
    throw new BadInput([{ line, message }], file);
  };
  const expected = (what: string): never => {
    const rest = text.slice(offset).trim();
    if (!rest.includes('\n') && path.length > 0 && !rest.endsWith('}')) refuse('The file is cut short here.');
    return refuse(
      `This is not valid JSON: expected ${what}, but found ${rest ? JSON.stringify(rest.charAt(0)) : 'no more'}.`,
    );
  };
  const skip = (mark: string): boolean => {
    if (peek() !== mark) return false;
    offset++;
    return true;
  };
  const take = (pattern: RegExp): string | undefined => {
    peek();
    pattern.lastIndex = offset;
    const token = pattern.exec(text)?.[0];
    offset += token?.length ?? 0;
    return token;
  };
  const key = (): string => {
    const name = take(STRING) ?? expected('a key in double quotes');
    return skip(':') ? (JSON.parse(name) as string) : expected('":"');
  };
  const members = (close: '}' | ']'): void => {
    if (path.push(0) > DEEPEST_NESTING) refuse(TOO_DEEP);
    for (let index = 0; !skip(close); index++) {
      if (index > 0 && !skip(',')) expected(`"," or "${close}"`);
      path[path.length - 1] = close === '}' ? key() : index;
      value();
    }
    path.pop();
  };
  const value = (): void => {
    peek();
    visit(path, line);
    if (skip('{')) members('}');
    else if (skip('[')) members(']');
    else if (!take(STRING) && !take(LITERAL)) expected('a value');
  };

  value();
  if (peek()) expected('the end of the file');
}

/** Strings are leapt over, so this is quick even for a picture of many megabytes. */
function measured(text: string, mostValues = Infinity): { tooDeep: boolean; values: number } {
  let depth = 0;
  let values = 1;
  for (let at = 0; at < text.length && values <= mostValues; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) at = closingQuote(text, at);
    else if ((code === OPEN_LIST || code === OPEN_MAPPING) && ++depth > DEEPEST_NESTING) break;
    else if (code === COMMA) values++;
    else if (code === CLOSE_LIST || code === CLOSE_MAPPING) depth--;
  }
  return { tooDeep: depth > DEEPEST_NESTING, values };
}

function closingQuote(text: string, opening: number): number {
  for (let at = text.indexOf('"', opening + 1); at >= 0; at = text.indexOf('"', at + 1)) {
    let escapes = 0;
    while (text[at - escapes - 1] === '\\') escapes++;
    if (escapes % 2 === 0) return at;
  }
  return text.length;
}

/** `most` refuses a file of more values than that, before any memory is spent on them. */
export function parseJson(text: string, file: string, most?: { values: number; message: string }): Source {
  const { tooDeep, values } = measured(text, most?.values);
  if (most && values > most.values) throw new BadInput([{ message: most.message }], file);
  const linesOf: Source['linesOf'] = (paths) => linesFrom((visit) => scan(text, file, visit), paths);
  try {
    if (!tooDeep) return { value: JSON.parse(text), file, linesOf };
  } catch {
    // The engine's message gives no line, so the scan finds the fault again.
  }
  scan(text, file, () => undefined);
  throw new BadInput([{ message: 'This is not valid JSON.' }], file);
}

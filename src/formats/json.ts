/** Reads large JSON at the engine's speed. Lines are worked out only when there is a fault to report. */
import { BadInput, type Path, type Source } from './faults.ts';
import { DEEPEST_NESTING, nestsTooDeep, TOO_DEEP } from './limits.ts';

// eslint-disable-next-line no-control-regex -- JSON forbids raw control characters in a string.
const STRING = /"[^"\\\0-\x1f]*(?:\\(?:["\\/bfnrt]|u[\da-fA-F]{4})[^"\\\0-\x1f]*)*"/y;
const LITERAL = /true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/y;

/** Walks JSON, telling `visit` the line of each value. Throws at the first thing that is not JSON. */
function scan(text: string, file: string, visit: (path: Path, line: number) => void): void {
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
    return refuse(`This is not valid JSON: expected ${what}, but found ${rest ? JSON.stringify(rest.charAt(0)) : 'no more'}.`);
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

interface Place {
  line?: number;
  readonly inner: Map<PropertyKey, Place>;
}

function linesOf(text: string, file: string, paths: readonly Path[]): (number | undefined)[] {
  const root: Place = { inner: new Map() };
  const trails = paths.map((path) => {
    let place = root;
    const inwards = path.map((key) => {
      const inner: Place = place.inner.get(key) ?? { inner: new Map() };
      place.inner.set(key, inner);
      return (place = inner);
    });
    return [root, ...inwards];
  });
  scan(text, file, (path, line) => {
    const place = path.reduce<Place | undefined>((outer, key) => outer?.inner.get(key), root);
    if (place) place.line = line;
  });
  return trails.map((trail) => trail.findLast(({ line }) => line !== undefined)?.line);
}

export function parseJson(text: string, file: string): Source {
  try {
    const value: unknown = JSON.parse(text);
    if (!nestsTooDeep(value)) return { value, file, linesOf: (paths) => linesOf(text, file, paths) };
  } catch {
    // The engine's message gives no line, so the scan finds the fault again.
  }
  scan(text, file, () => undefined);
  throw new BadInput([{ message: 'This is not valid JSON.' }], file);
}

/**
 * Reads the everyday forms of YAML, for long files: the library takes seconds and hundreds of megabytes over 2 MB.
 * It explains no mistakes. At a mistake or a rare form it gives up, and says where.
 */
import { CST } from 'yaml';
import { BadInput, type Source } from './faults.ts';
import { DEEPEST_NESTING, MOST_VALUES, TOO_DEEP, TOO_REPETITIVE } from './limits.ts';
import { linesFrom, type Visit } from './lines.ts';

const START = String.raw`(?:[^\s\-?:,[\]{}#&*!|>'"%@\x60]|-(?=[^\s,[\]{}]))`;
const PLAIN = new RegExp(String.raw`${START}(?:[^ \t\n:]+|:(?=[^ \t\n])| +(?=[^ \t\n#:]))*`, 'y');
const PLAIN_IN_FLOW = new RegExp(
  String.raw`${START}(?:[^ \t\n:,[\]{}]+|:(?=[^ \t\n,[\]{}])| +(?=[^ \t\n#:,[\]{}]))*`,
  'y',
);
const DOUBLE_QUOTED = /"[^"\\]*(?:\\[^][^"\\]*)*"/y;
const SINGLE_QUOTED = /'[^']*(?:''[^']*)*'/y;
const NAME = /[&*][\w-]+(?=[ \n,\]}])/y;
const COLON = / *:(?=[ \n])/y;
const DASH = /-(?=[ \n])/y;
const BLOCK_HEADER = /[|>][+-]?(?= *\n)/y;
const DECIMAL = /^[-+]?(?:\.\d+|\d+(?:\.\d*)?)(?:[eE][-+]?\d+)?$|^0x[\da-fA-F]+$|^0o[0-7]+$/;
const WORDS = new Map<string, unknown>([
  ...['~', 'null', 'Null', 'NULL'].map((word) => [word, null] as const),
  ...['true', 'True', 'TRUE'].map((word) => [word, true] as const),
  ...['false', 'False', 'FALSE'].map((word) => [word, false] as const),
]);
const UNBOUNDED = /^[-+]?\.(inf|nan)$/i;

export class GaveUp extends Error {
  constructor(readonly line: number) {
    super(`Gave up at line ${line}.`);
  }
}

type Mapping = Record<string, unknown>;

interface Anchored {
  readonly value: unknown;
  readonly size: number;
  readonly depth: number;
}

class Scanner {
  protected offset = 0;
  protected line = 1;
  private lineStart = 0;

  constructor(protected readonly text: string) {}

  protected get next(): string {
    return this.text.charAt(this.offset);
  }

  /** Less than any indentation once the file has ended. */
  protected get column(): number {
    return this.offset < this.text.length ? this.offset - this.lineStart : -1;
  }

  protected giveUp(): never {
    throw new GaveUp(this.line);
  }

  protected sees(pattern: RegExp): boolean {
    pattern.lastIndex = this.offset;
    return pattern.test(this.text);
  }

  protected take(pattern: RegExp): string | undefined {
    if (!this.sees(pattern)) return undefined;
    return this.text.slice(this.offset, (this.offset = pattern.lastIndex));
  }

  /** Like `take`, for what may run over several lines. */
  private takeTo(end: number): string {
    const token = this.text.slice(this.offset, end);
    for (let at = token.indexOf('\n'); at >= 0; at = token.indexOf('\n', at + 1)) {
      this.line++;
      this.lineStart = this.offset + at + 1;
    }
    this.offset = end;
    return token;
  }

  /** Passes spaces, line ends and comments. True if it has come to a new line. */
  protected skip(tabsToo = false): boolean {
    const { line, text } = this;
    for (let mark = this.next; ; mark = this.next) {
      if (mark === '#' && (this.column === 0 || text[this.offset - 1] === ' ')) {
        this.offset = text.indexOf('\n', this.offset);
      } else if (mark === '\n') {
        this.line++;
        this.lineStart = ++this.offset;
      } else if (mark === ' ' || (tabsToo && mark === '\t')) this.offset++;
      else return this.line > line;
    }
  }

  protected quoted(): string | undefined {
    const isDouble = this.next === '"';
    if (!isDouble && this.next !== "'") return undefined;
    const pattern = isDouble ? DOUBLE_QUOTED : SINGLE_QUOTED;
    const source = this.sees(pattern) ? this.takeTo(pattern.lastIndex) : this.giveUp();
    if (!/[\\'\n]/.test(source.slice(1, -1))) return source.slice(1, -1);
    return this.resolved({ type: isDouble ? 'double-quoted-scalar' : 'single-quoted-scalar', source, ...NOWHERE });
  }

  /** The lines after this one that are blank, or indented past `outer`. */
  protected linesWithin(outer: number): string {
    const pattern = new RegExp(` {${outer + 1}}.*\n| *\n`, 'y');
    this.takeTo(this.text.indexOf('\n', this.offset) + 1);
    let end = this.offset;
    for (pattern.lastIndex = end; pattern.test(this.text);) end = pattern.lastIndex;
    return this.takeTo(end);
  }

  protected resolved(token: CST.FlowScalar | CST.BlockScalar): string {
    return CST.resolveAsScalar(token, true, () => this.giveUp()).value;
  }
}

const NOWHERE = { offset: 0, indent: 0 };

class Reader extends Scanner {
  private readonly path: (string | number)[] = [];
  private readonly anchors = new Map<string, Anchored>();
  private values = 0;
  private deepest = 0;

  constructor(
    text: string,
    private readonly file: string,
    private readonly visit?: Visit,
  ) {
    super(`${text}\n`);
  }

  read(): unknown {
    this.skip();
    if (this.take(/---(?= *\n)/y)) this.skip();
    this.visit?.([], this.line);
    const value = this.block(-1, true);
    return this.column < 0 ? value : this.giveUp();
  }

  private refuse(message: string): never {
    throw new BadInput([{ line: this.line, message }], this.file);
  }

  private reach(depth: number): void {
    if (depth > DEEPEST_NESTING) this.refuse(TOO_DEEP);
    this.deepest = Math.max(this.deepest, depth);
  }

  private member(key: string | number, read: () => unknown): unknown {
    this.path.push(key);
    this.visit?.(this.path, this.line);
    const value = read();
    this.path.pop();
    this.values++;
    return value;
  }

  private alias(): unknown {
    const { value, size, depth } = this.anchors.get(this.take(NAME)?.slice(1) ?? '') ?? this.giveUp();
    this.reach(this.path.length + depth);
    return (this.values += size) > MOST_VALUES ? this.refuse(TOO_REPETITIVE) : value;
  }

  private anchored(read: () => unknown): unknown {
    const name = this.take(NAME)?.slice(1) ?? this.giveUp();
    const { values, deepest } = this;
    this.deepest = this.path.length;
    if (this.sees(/\s*[&*]/y)) this.giveUp();
    const value = read();
    this.anchors.set(name, { value, size: this.values - values, depth: this.deepest - this.path.length });
    this.reach(deepest);
    return value;
  }

  private typed(word: string): unknown {
    if (DECIMAL.test(word)) return Number(word);
    if (UNBOUNDED.test(word)) this.giveUp();
    return WORDS.has(word) ? WORDS.get(word) : word;
  }

  private merged(mapping: Mapping): Mapping {
    if (!('<<' in mapping)) return mapping;
    const { '<<': given, ...own } = mapping;
    const bases = [given].flat();
    if (bases.some((base) => typeof base !== 'object' || base === null || Array.isArray(base))) this.giveUp();
    return [...bases.toReversed(), own].reduce<Mapping>((all, base) => Object.assign(all, base), {});
  }

  private put(mapping: Mapping, key: string, read: () => unknown): void {
    if (key === '__proto__' || Object.hasOwn(mapping, key)) this.giveUp();
    mapping[key] = this.member(key, read);
  }

  /** What follows a key or a dash at the column `outer`. */
  private after(outer: number, afterKey: boolean, inline = !afterKey): unknown {
    const fresh = this.skip();
    if (fresh && afterKey && this.column === outer && this.sees(DASH)) return this.list();
    if (fresh && this.column <= outer) return null;
    if (this.next === '&') return this.anchored(() => this.after(outer, afterKey, false));
    return this.block(outer, fresh || inline);
  }

  /** Ends at the start of whatever comes next. */
  private block(outer: number, mayNest: boolean): unknown {
    if (mayNest && this.sees(DASH)) return this.list();
    const header = this.take(BLOCK_HEADER);
    if (header) return this.blockScalar(header, outer);
    const { column, line } = this;
    const quoted = this.quoted();
    const plain = quoted === undefined ? this.take(PLAIN) : undefined;
    const word = quoted ?? plain;
    if (word !== undefined && this.take(COLON)) {
      return mayNest && line === this.line ? this.keyed(word, column) : this.giveUp();
    }
    if (plain !== undefined) return this.plainScalar(plain, outer);
    const value = quoted ?? this.flow(outer);
    return this.skip() ? value : this.giveUp();
  }

  private plainScalar(first: string, outer: number): unknown {
    const start = this.offset - first.length;
    let end = this.offset;
    for (; this.skip() || this.giveUp(); end = this.offset) {
      if (this.column <= outer) break;
      if (this.text.slice(end, this.offset).includes('#') || !this.take(PLAIN)) this.giveUp();
    }
    if (end === start + first.length) return this.typed(first);
    return this.resolved({ type: 'scalar', source: this.text.slice(start, end), ...NOWHERE });
  }

  private blockScalar(header: string, outer: number): string {
    if (outer < 0 || header.endsWith('+')) this.giveUp();
    const props = [{ type: 'block-scalar-header', source: header, ...NOWHERE } as const];
    const source = this.linesWithin(outer);
    const value = this.resolved({ type: 'block-scalar', props, source, offset: 0, indent: outer });
    this.skip();
    return value;
  }

  private list(): unknown[] {
    const { column } = this;
    const items: unknown[] = [];
    this.reach(this.path.length + 1);
    while (this.column === column && this.take(DASH)) {
      items.push(this.member(items.length, () => this.after(column, false)));
    }
    return this.column > column ? this.giveUp() : items;
  }

  private keyed(first: string, column: number): Mapping {
    const mapping: Mapping = {};
    const value = (): unknown => this.after(column, true);
    this.reach(this.path.length + 1);
    this.put(mapping, first, value);
    while (this.column === column) {
      const key = this.quoted() ?? this.take(PLAIN) ?? this.giveUp();
      this.put(mapping, this.take(COLON) ? key : this.giveUp(), value);
    }
    return this.column > column ? this.giveUp() : this.merged(mapping);
  }

  private flow(outer: number): unknown {
    const mark = this.next;
    if (mark === '*') return this.alias();
    if (mark === '&') return this.anchored(() => this.spaced(outer) && this.flow(outer));
    if (mark !== '[' && mark !== '{') return this.quoted() ?? this.typed(this.take(PLAIN_IN_FLOW) ?? this.giveUp());
    const close = mark === '[' ? ']' : '}';
    const items: unknown[] = [];
    const mapping: Mapping | undefined = mark === '{' ? {} : undefined;
    const inner = (): unknown => this.spaced(outer) && this.flow(outer);
    this.reach(this.path.length + 1);
    for (this.offset++; this.spaced(outer) !== close;) {
      if (mapping) {
        const quoted = this.quoted();
        const key = quoted ?? this.take(PLAIN_IN_FLOW) ?? this.giveUp();
        if (!this.take(quoted === undefined ? COLON : / *:/y)) this.giveUp();
        this.put(mapping, key, inner);
      } else items.push(this.member(items.length, inner));
      const next = this.spaced(outer);
      if (next === ',') this.offset++;
      else if (next !== close) this.giveUp();
    }
    this.offset++;
    return mapping ? this.merged(mapping) : items;
  }

  /** The next mark between brackets, whose lines must stay indented. */
  private spaced(outer: number): string {
    if (this.skip(true) && this.column <= outer && !this.sees(/[\]}]/y)) this.giveUp();
    return this.next || this.giveUp();
  }
}

/** Throws `GaveUp`, or a `BadInput` for a file past the limits. */
export function parseLongYaml(text: string, file: string): Source {
  return {
    value: new Reader(text, file).read(),
    file,
    linesOf: (paths) => linesFrom((visit) => new Reader(text, file, visit).read(), paths),
  };
}

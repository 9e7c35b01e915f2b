/** Reads YAML, and the JSON that people write by hand, remembering the line of everything. */
import { Composer, type CST, isAlias, isMap, isNode, isScalar, isSeq, Lexer, LineCounter, Parser } from 'yaml';
import type { ErrorCode, YAMLError, YAMLMap } from 'yaml';
import { looseKey } from '../core/names.ts';
import { BadInput, type Fault, type Path, type Source } from './faults.ts';
import { DEEPEST_NESTING, MOST_VALUES, TOO_DEEP, TOO_REPETITIVE } from './limits.ts';
import { GaveUp, parseLongYaml } from './long-yaml.ts';

/** Past this many characters, the quick reader has the first try. */
const LONG = 50_000;
/** About half a second of the library's time, and more than a short file can hold. */
const MOST_TOKENS = 150_000;
/** After the first few, syntax errors are mostly echoes. */
const MOST_SYNTAX_FAULTS = 5;

const IS_JSON = /^\s*\{/;

const TOO_RARE = 'This line has a mistake, or a rare form of YAML that is read only in shorter files.';
const MISALIGNED = 'This line does not line up with its neighbours, or lacks a colon. Check its indentation.';
const PLAIN_WORDS: Partial<Record<ErrorCode, string>> = {
  BLOCK_AS_IMPLICIT_KEY: 'This line has two keys. Put text that holds a colon in quotes, and check the indentation.',
  MULTILINE_IMPLICIT_KEY: MISALIGNED,
};

function plainWords({ code, message }: YAMLError): string {
  const unclosed = /end with a ([\]}])/.exec(message)?.[1];
  if (unclosed) return `A closing "${unclosed}" is missing on or above this line.`;
  if (/same column|Implicit map keys/.test(message)) return MISALIGNED;
  return PLAIN_WORDS[code] ?? `This is not valid YAML or JSON: ${message}.`;
}

/** A value with the lines of its parts. An alias shares its anchor's. */
interface Part {
  readonly value: unknown;
  readonly size: number;
  readonly depth: number;
  readonly entries: ReadonlyMap<string, Entry>;
}

interface Entry {
  readonly line: number;
  readonly part: Part;
}

const NO_ENTRIES = new Map<string, Entry>();

/** The library's own conversion looks up aliases and repeated keys in quadratic time, and forgets lines. */
class YamlReader {
  private readonly lines = new LineCounter();
  private readonly anchors = new Map<string, Part>();
  /** Merging copies where an alias shares, so it has a budget for the whole file. */
  private merged = 0;

  constructor(
    private readonly file: string,
    /** Where the quick reader gave up. */
    private readonly suspectLine = 1,
  ) {}

  read(text: string): Entry {
    const composer = new Composer({ uniqueKeys: false });
    const documents = [...composer.compose(this.tokens(text), true, text.length)];
    const errors = documents.flatMap((document) => document.errors);
    if (errors.length > 0) throw new BadInput(this.syntaxFaults(errors, text), this.file);
    const [root, second] = documents.map(({ contents }) => contents).filter((node) => !isScalar(node) || node.value);
    if (second) this.refuse(this.lineOf(second), 'A second document starts here. Keep one to a file.');
    return { line: this.lineOf(root), part: this.part(root) };
  }

  private *tokens(text: string): Generator<CST.Token> {
    const parser = new Parser(this.lines.addNewLine);
    this.lines.addNewLine(0);
    let count = 0;
    for (const lexeme of new Lexer().lex(text)) {
      if (++count > MOST_TOKENS) this.refuse(this.suspectLine, TOO_RARE);
      for (const token of parser.next(lexeme)) {
        yield token;
        // The parser has lost its place, and would make an error of every token that is left.
        if (token.type === 'error') return;
      }
      // The stack also holds the document and a scalar.
      if (parser.stack.length > DEEPEST_NESTING + 2) this.refuse(this.lines.linePos(parser.offset).line, TOO_DEEP);
    }
    yield* parser.end();
  }

  private syntaxFaults(errors: readonly YAMLError[], text: string): Fault[] {
    const tab = IS_JSON.test(text) ? -1 : text.search(/^ *\t[ \t]*[^\s#]/m);
    if (tab >= 0) {
      return [{ line: text.slice(0, tab).split('\n').length, message: 'YAML is indented with spaces, never tabs.' }];
    }
    const byLine = new Map<number, string>();
    const end = text.trimEnd().length;
    for (const error of errors) {
      const { line } = this.lines.linePos(Math.min(error.pos[0], end));
      if (!byLine.has(line)) byLine.set(line, plainWords(error));
      if (byLine.size === MOST_SYNTAX_FAULTS) break;
    }
    return [...byLine].map(([line, message]) => ({ line, message })).sort((a, b) => a.line - b.line);
  }

  private part(node: unknown): Part {
    if (isAlias(node)) {
      const anchored = this.anchors.get(node.source);
      return anchored ?? this.refuse(this.lineOf(node), `"*${node.source}" refers to no "&${node.source}" above it.`);
    }
    const part = this.unaliased(node);
    if (part.depth > DEEPEST_NESTING) this.refuse(this.lineOf(node), TOO_DEEP);
    if (part.size > MOST_VALUES) this.refuse(this.lineOf(node), TOO_REPETITIVE);
    if (isNode(node) && node.anchor) this.anchors.set(node.anchor, part);
    return part;
  }

  private unaliased(node: unknown): Part {
    if (isMap(node)) {
      const entries = this.entries(node);
      return collection(Object.fromEntries([...entries].map(([key, { part }]) => [key, part.value])), entries);
    }
    if (!isSeq(node)) return { value: isScalar(node) ? node.value : null, size: 1, depth: 0, entries: NO_ENTRIES };
    const items = node.items.map((item) => ({ line: this.lineOf(item), part: this.part(item) }));
    const values = items.map(({ part }) => part.value);
    return collection(values, new Map(items.map((item, index) => [String(index), item])));
  }

  private entries(map: YAMLMap): Map<string, Entry> {
    const entries = new Map<string, Entry>();
    for (const { key, value } of map.items) {
      const line = this.lineOf(key ?? map);
      if (!isScalar(key)) this.refuse(line, 'A key must be a plain word.');
      const name = key.source ?? String(key.value);
      if (entries.has(name)) this.refuse(line, `"${name}" is given twice.`);
      entries.set(name, { line, part: this.part(value) });
    }
    const merge = entries.get('<<');
    if (!merge) return entries;
    entries.delete('<<');
    const bases = Array.isArray(merge.part.value) ? [...merge.part.entries.values()] : [merge];
    this.merged += merge.part.size;
    if (this.merged > MOST_VALUES) this.refuse(merge.line, TOO_REPETITIVE);
    for (const { part } of bases) {
      if (part.depth === 0 || Array.isArray(part.value)) this.refuse(merge.line, '"<<" can only merge mappings.');
      for (const [name, entry] of part.entries) if (!entries.has(name)) entries.set(name, entry);
    }
    return entries;
  }

  private lineOf(node: unknown): number {
    return isNode(node) && node.range ? this.lines.linePos(node.range[0]).line : 1;
  }

  private refuse(line: number, message: string): never {
    throw new BadInput([{ line, message }], this.file);
  }
}

function collection(value: unknown, entries: ReadonlyMap<string, Entry>): Part {
  let size = 1;
  let depth = 0;
  for (const { part } of entries.values()) {
    size += part.size;
    depth = Math.max(depth, part.depth);
  }
  return { value, size, depth: depth + 1, entries };
}

function entryNamed({ entries }: Part, key: string): Entry | undefined {
  if (entries.has(key)) return entries.get(key);
  const wanted = looseKey(key);
  for (const [given, entry] of entries) if (looseKey(given) === wanted) return entry;
  return undefined;
}

function lineAt(root: Entry, path: Path): number {
  let entry = root;
  for (const key of path) {
    const inner = entryNamed(entry.part, String(key));
    if (!inner) break;
    entry = inner;
  }
  return entry.line;
}

/** Undoes what pasting leaves: no-break spaces as layout, a code fence, and `//` lines in JSON. No line moves. */
function tidied(text: string): string {
  const spaced = text.includes('\xa0')
    ? text.replace(/(?:^|[-:,])[ \xa0]+/gm, (gap) => gap.replaceAll('\xa0', ' '))
    : text;
  const plain = spaced.replace(/^```\w* *$/gm, '');
  const uncommented = plain.replace(/^[ \t]*\/\/.*$/gm, '');
  return IS_JSON.test(uncommented) ? uncommented : plain;
}

function parseFully(text: string, file: string, suspectLine?: number): Source {
  const root = new YamlReader(file, suspectLine).read(text);
  return { value: root.part.value, file, linesOf: (paths) => paths.map((path) => lineAt(root, path)) };
}

export function parseYaml(given: string, file: string): Source {
  const text = tidied(given);
  try {
    return text.length > LONG ? parseLongYaml(text, file) : parseFully(text, file);
  } catch (error) {
    if (!(error instanceof GaveUp)) throw error;
    return parseFully(text, file, error.line);
  }
}

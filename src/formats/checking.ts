/** Checks a document against a schema, and puts the schema's complaints into plain words. */
import type { z } from 'zod';
import { looseKey, unknownName } from '../core/names.ts';
import { isMapping } from '../core/schema.ts';
import { capitalized, counted, listed } from '../core/words.ts';
import { badInput, type Path, type PlacedFault, type Source } from './faults.ts';

type Issue = z.core.$ZodIssue;

const MOST_FAULTS = 1000;
const LONGEST_QUOTE = 40;
/** Stands in for the message of an issue that its schema gave no words of its own. */
const UNWORDED = '\0';

const KINDS: Readonly<Record<string, string>> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
  object: 'a mapping of keys to values',
  record: 'a mapping of keys to values',
};

/** What a document holds at a place, however it spells the keys. */
export function valueAt(document: unknown, path: Path): unknown {
  return path.reduce((outer: unknown, key) => {
    if (Array.isArray(outer)) return typeof key === 'number' ? (outer[key] as unknown) : undefined;
    if (!isMapping(outer)) return undefined;
    const name = String(key);
    const given = Object.hasOwn(outer, name) ? name : Object.keys(outer).find((k) => looseKey(k) === looseKey(name));
    return given === undefined ? undefined : outer[given];
  }, document);
}

function shown(value: unknown): string {
  if (Array.isArray(value)) return 'a list';
  if (isMapping(value)) return 'a mapping';
  if (typeof value !== 'string') return String(value);
  return JSON.stringify(value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value);
}

function subjectOf(path: Path): string {
  const key = path.at(-1);
  if (key === undefined) return 'the document';
  return typeof key === 'number' ? `item ${key + 1} of ${subjectOf(path.slice(0, -1))}` : `"${String(key)}"`;
}

function bound(origin: string, limit: string, size: number | bigint): string {
  if (origin === 'string') return `have ${limit} ${counted(Number(size), 'character')}`;
  return origin === 'array' ? `have ${limit} ${counted(Number(size), 'item')}` : `be ${limit} ${size}`;
}

function requirement(issue: Issue, value: unknown): string {
  const not = `, not ${shown(value)}`;
  if (issue.code === 'invalid_type') return `must be ${KINDS[issue.expected] ?? issue.expected}${not}`;
  if (issue.code === 'invalid_value') return `must be ${listed(issue.values.map(shown), 'or')}${not}`;
  if (issue.code === 'too_small') {
    return `must ${bound(issue.origin, issue.inclusive === false ? 'more than' : 'at least', issue.minimum)}`;
  }
  if (issue.code === 'too_big') {
    return `must ${bound(issue.origin, issue.inclusive === false ? 'less than' : 'at most', issue.maximum)}`;
  }
  return `cannot be ${shown(value)}`;
}

/** Whether the text would be of the right type but for its quotes. */
function isQuoted(issue: Issue, text: string): boolean {
  if (issue.code === 'invalid_value') return issue.values.some((value) => String(value) === text);
  if (issue.code !== 'invalid_type') return false;
  return issue.expected === 'boolean'
    ? /^(true|false)$/.test(text)
    : issue.expected === 'number' && /^-?\d+$/.test(text);
}

/** A schema that runs another inside itself passes on its issues in zod's own words. */
function unforwarded(issue: Issue): Issue {
  const expected = /^Invalid input: expected (\w+), received/.exec(issue.message)?.[1];
  return expected ? ({ code: 'invalid_type', expected, path: issue.path, message: UNWORDED } as Issue) : issue;
}

function plainWords(issue: Issue, path: Path, value: unknown): string {
  const subject = capitalized(subjectOf(path));
  if (issue.code === 'custom' && issue.message !== UNWORDED) return issue.message;
  if (value === undefined) return `${subject} is missing.`;
  if (value === null) return `${subject} has no value.`;
  if (typeof value === 'string' && isQuoted(issue, value))
    return `${subject} is in quotes. Write ${value} without them.`;
  const expectation = /^Expected (.*)\.$/.exec(issue.message)?.[1];
  if (expectation) return `${subject} must be ${expectation}, not ${shown(value)}.`;
  if (issue.message !== UNWORDED) return issue.message;
  if (issue.code === 'invalid_value' && typeof value === 'string' && issue.values.length > 1) {
    return unknownName(String(path.findLast((key) => typeof key === 'string')), value, issue.values.map(String));
  }
  return `${subject} ${requirement(issue, value)}.`;
}

/** The alternative that was most likely meant: of the right type, with the fewest unknown keys, then fewest faults. */
function likeliest(alternatives: readonly Issue[][]): Issue[] | undefined {
  const strangeness = (issues: readonly Issue[]): number =>
    issues.reduce((sum, { code, path }) => {
      if (code === 'invalid_type' && path.length === 0) return sum + 1e6;
      return sum + (code === 'unrecognized_keys' && path.length <= 1 ? 2 : 1);
    }, 0);
  return alternatives.toSorted((a, b) => strangeness(a) - strangeness(b))[0];
}

function faultsOf(issues: readonly Issue[], document: unknown, within: Path): PlacedFault[] {
  return issues.slice(0, MOST_FAULTS).flatMap((issue, index) => {
    const path = [...within, ...issue.path];
    // The length of a value of the wrong type is beside the point.
    const previous = issues[index - 1];
    if (previous?.code === 'invalid_type' && 'origin' in issue && previous.path.join() === issue.path.join()) return [];
    if (issue.code === 'unrecognized_keys') {
      if (issue.message !== UNWORDED) return [{ path, message: issue.message }];
      return issue.keys.map((key) => ({ path: [...path, key], message: unknownName('key', key, []) }));
    }
    if (issue.code === 'invalid_key') return faultsOf(issue.issues, document, path);
    const meant = issue.code === 'invalid_union' && issue.message === UNWORDED && likeliest(issue.errors);
    if (meant) return faultsOf(meant, document, path);
    return [{ path, message: plainWords(unforwarded(issue), path, valueAt(document, path)) }];
  });
}

/** The schema's result, or a `BadInput` with every fault. */
export function checked<Output>(schema: z.ZodType<Output>, source: Source): Output {
  const result = schema.safeParse(source.value, { error: () => UNWORDED });
  if (result.success) return result.data;
  throw badInput(source, faultsOf(result.error.issues, source.value, []));
}

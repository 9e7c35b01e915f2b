import { counted } from '../core/words.ts';

export interface Fault {
  readonly line?: number;
  readonly message: string;
}

/** A place in a document, such as `['sides', 0, 'name']`. */
export type Path = readonly PropertyKey[];

/** Data to be checked, and where it came from. */
export interface Source {
  readonly value: unknown;
  readonly file?: string;
  /** The line of each place, or of the nearest thing around it that the file has. Absent if there is no file. */
  linesOf?(paths: readonly Path[]): (number | undefined)[];
}

export interface PlacedFault {
  readonly path: Path;
  readonly message: string;
}

const MOST_FAULTS_IN_MESSAGE = 50;

export function faultText({ line, message }: Fault, file: string | undefined): string {
  const place = [file, line && `line ${line}`].filter(Boolean).join(', ');
  return place ? `${place}: ${message}` : message;
}

function describe(faults: readonly Fault[], file: string | undefined): string {
  const lines = faults.slice(0, MOST_FAULTS_IN_MESSAGE).map((fault) => faultText(fault, file));
  const unlisted = faults.length - lines.length;
  return [...lines, ...(unlisted > 0 ? [`… and ${counted(unlisted, 'more fault')}.`] : [])].join('\n');
}

/** A file or document that cannot be used. The message gives the faults a line each, with their file and line. */
export class BadInput extends Error {
  override readonly name = 'BadInput';

  constructor(
    readonly faults: Fault[],
    readonly file?: string,
  ) {
    super(describe(faults, file));
  }
}

/** Gives each fault its line, and puts them in the file's order. */
export function badInput(source: Source, placed: readonly PlacedFault[]): BadInput {
  const lines = source.linesOf?.(placed.map(({ path }) => path)) ?? [];
  const faults = placed.map(({ message }, index): Fault => {
    const line = lines[index];
    return line === undefined ? { message } : { line, message };
  });
  const distinct = new Map(faults.map((fault) => [`${fault.line} ${fault.message}`, fault]));
  const inOrder = [...distinct.values()].sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  return new BadInput(inOrder, source.file);
}

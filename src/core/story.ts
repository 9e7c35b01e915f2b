import type { Side } from './game.ts';

/** A figure or a side named in the story. Events carry their actors, so any page of a log reads by itself. */
export interface Actor {
  readonly name: string;
  readonly side?: Side;
  readonly id?: string;
}

/** Words that link to the catalog entry with this id. */
export interface Term {
  readonly term: string;
  readonly text: string;
}

export type Span = string | Actor | Term;

/** The faces of a roll and the sum that follows them, such as "11, needed 13". */
export interface DiceNote {
  readonly faces: readonly number[];
  readonly note: string;
}

export interface Line {
  readonly spans: readonly Span[];
  readonly dice?: readonly DiceNote[];
  /** A heading opens a turn or a scene; an aside is minor; prose is for reading aloud. */
  readonly tone?: 'heading' | 'aside' | 'prose';
}

/** A template tag: say`${attacker} hits ${target} for ${hits}.` */
export function say(words: TemplateStringsArray, ...values: (Span | number)[]): Line {
  const spans = words.flatMap((word, index) => {
    const value = values[index] ?? '';
    return [word, typeof value === 'number' ? String(value) : value];
  });
  return { spans: spans.filter((span) => span !== '') };
}

export function heading(text: string): Line {
  return { spans: [text], tone: 'heading' };
}

export function prose(text: string): Line {
  return { spans: [text], tone: 'prose' };
}

export function aside(line: Line): Line {
  return { ...line, tone: 'aside' };
}

export function term(id: string, text: string): Term {
  return { term: id, text };
}

export function withDice(line: Line, ...dice: DiceNote[]): Line {
  return { ...line, dice };
}

/** For a line that may or may not have taken a roll. */
export function withFaces(line: Line, faces: readonly number[], note = ''): Line {
  return faces.length > 0 ? withDice(line, { faces, note }) : line;
}

/** "a, b and c", where each is one or more spans. */
export function listedSpans(items: readonly (Span | readonly Span[])[]): Span[] {
  const joint = (index: number): Span[] => (index === 0 ? [] : [index === items.length - 1 ? ' and ' : ', ']);
  return items.flatMap((item, index) => joint(index).concat(item));
}

function spanText(span: Span): string {
  if (typeof span === 'string') return span;
  return 'term' in span ? span.text : span.name;
}

export function plainText(line: Line): string {
  const dice = (line.dice ?? []).map(({ faces, note }) => `[${faces.join(' ')}] ${note}`.trim());
  const sentence = line.spans.map(spanText).join('');
  return dice.length > 0 ? `${sentence}  ${dice.join('; ')}` : sentence;
}

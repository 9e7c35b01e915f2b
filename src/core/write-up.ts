/** A generator's result in words, and the same as plain text or Markdown. */

export interface Passage {
  readonly title: string;
  /** Running text, which a referee might read aloud. */
  readonly prose: string;
  /** For the referee. A line may begin with a label and a colon: "Trap: a pit". */
  readonly lines: readonly string[];
}

export interface Part extends Passage {
  readonly id: string;
  /** Its number on the map. */
  readonly key?: string;
}

export interface WriteUp extends Passage {
  readonly parts: readonly Part[];
}

export const headingOf = ({ key, title }: Pick<Part, 'key' | 'title'>): string => (key ? `${key}. ${title}` : title);

export function labelled(line: string): { readonly label?: string; readonly text: string } {
  const [, label, text = line] = /^([^:.]{1,40}): (.*)$/s.exec(line) ?? [];
  return { label, text };
}

/** `plan` is a map in characters. */
export function textOf({ title, prose, lines, parts }: WriteUp, plan: readonly string[] = []): string[] {
  return [
    title,
    ...[prose, ...lines].filter(Boolean).map((line) => `  ${line}`),
    ...plan,
    ...parts.flatMap((part) => [`${headingOf(part)}. ${part.prose}`.trim(), ...part.lines.map((line) => `   ${line}`)]),
  ];
}

/** On one line, with nothing left that Markdown or the HTML within it would act on. */
export function markdownText(text: string): string {
  return text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .replace(/[\\`*_[\]<>#|~&$]|^[-+=]/g, '\\$&')
    .replace(/^(\d+)([.)])(?= |$)/, '$1\\$2');
}

function markdownLine(line: string): string {
  const { label, text } = labelled(line);
  return label?.trim() ? `- **${markdownText(label)}:** ${markdownText(text)}` : `- ${markdownText(line)}`;
}

const markdownBody = ({ prose, lines }: Passage): string[] => [
  ...prose.split('\n').map(markdownText),
  lines.map(markdownLine).join('\n'),
];

export function markdownOf(writeUp: WriteUp, plan: readonly string[] = []): string {
  return [
    `## ${markdownText(writeUp.title)}`,
    ...markdownBody(writeUp),
    plan.length > 0 ? ['```', ...plan, '```'].join('\n') : '',
    ...writeUp.parts.flatMap((part) => [
      `### ${headingOf({ key: part.key && markdownText(part.key), title: markdownText(part.title) })}`,
      ...markdownBody(part),
    ]),
  ]
    .filter(Boolean)
    .join('\n\n');
}

/** What a command has to say, in both its forms. */
export interface Output {
  readonly json: unknown;
  readonly lines: readonly string[];
  /** The answer is that the input is bad, so the lines go to stderr and the exit code is 2. */
  readonly badInput?: boolean;
}

/** Names come from users' files, so their control codes must not reach the terminal. */
export function printable(lines: readonly string[]): string {
  return lines.map((line) => `${line.replace(/\p{Cc}/gu, ' ')}\n`).join('');
}

/** Lines up rows in columns. Those listed in `rightAligned` hold numbers. */
export function columns(rows: readonly (readonly string[])[], rightAligned: readonly number[] = []): string[] {
  const widths: number[] = [];
  for (const row of rows) row.forEach((cell, column) => (widths[column] = Math.max(widths[column] ?? 0, cell.length)));
  const padded = (cell: string, column: number): string =>
    rightAligned.includes(column) ? cell.padStart(widths[column] ?? 0) : cell.padEnd(widths[column] ?? 0);
  return rows.map((row) => row.map(padded).join('  ').trimEnd());
}

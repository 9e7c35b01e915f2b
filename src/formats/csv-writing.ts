/** Text that a spreadsheet would run as a formula. */
const FORMULA = /^[\s]*[=+\-@]|^[\t\r]/;

function cellOf(value: string | number): string {
  if (typeof value === 'number') return String(value);
  const text = FORMULA.test(value) ? `'${value}` : value;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** One line for each row. Text stays text: what looks like a formula gets a leading apostrophe. */
export function csvLines(rows: readonly (readonly (string | number)[])[]): string[] {
  return rows.map((row) => row.map(cellOf).join(','));
}

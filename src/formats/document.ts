/** What the files that people write, scenarios and rosters, have in common. Nothing here loads a game. */
import { MOST_FIGURES } from '../core/scenario.ts';
import { valueAt } from './checking.ts';
import { BadInput, badInput, type Source } from './faults.ts';
import { checkSize, LARGEST_SCENARIO_BYTES } from './limits.ts';
import { decodeText } from './text.ts';
import { parseYaml } from './yaml.ts';

/** Whether it is plainly YAML or JSON, and so no spreadsheet. */
export function looksLikeDocument(text: string): boolean {
  return /^[ \t]*([{[]|"?(format|figures|sides)"?[ \t]*:)|^\w+: +&\w/im.test(text.slice(0, 20_000));
}

export function readDocument(bytes: Uint8Array, fileName: string): Source {
  checkSize(bytes, LARGEST_SCENARIO_BYTES, 'scenario or roster', fileName);
  return parseYaml(decodeText(bytes, fileName), fileName);
}

/** A game's schema would refuse a crowd too, but only after it had checked every figure in it. */
export function checkCrowd(source: Source): void {
  const listAt = (value: unknown, key: string): unknown[] => [valueAt(value, [key]) ?? []].flat();
  const total = listAt(source.value, 'sides').reduce((sum: number, side) => sum + listAt(side, 'figures').length, 0);
  if (total <= MOST_FIGURES) return;
  const message = `A scenario can hold ${MOST_FIGURES} figures; this one has ${total}.`;
  throw badInput(source, [{ path: ['sides'], message }]);
}

/** Leaves room for a title, and a header on every page. */
const MOST_ROWS = MOST_FIGURES + 100;

/** The same for a spreadsheet, before its cells are read. */
export function checkRows(text: string, file: string): void {
  const flattened = text.replace(/(?<=^|[,;\t|]) ?"[^"]*"/gm, (cell) => cell.replaceAll('\n', ' '));
  const filledRows = /^[ \t,;|"]*[^\s,;|"].*/gm;
  for (let rows = 1; filledRows.test(flattened); rows++) {
    if (rows > MOST_ROWS) throw new BadInput([{ message: `A roster can hold ${MOST_FIGURES} figures.` }], file);
  }
}

import { describe, expect, it } from 'vitest';
import { writeRosterCsv } from '../../src/formats/roster-csv.ts';
import { readRoster } from '../../src/formats/roster.ts';

const CLEAN = 'name,st,dx,armor,ready\nZoë,12,12,chainmail,"shortsword, large-shield"\nWulf,14,10,,two-handed-sword\n';
const FIGURES = [
  { name: 'Zoë', st: 12, dx: 12, armor: 'chainmail', ready: ['shortsword', 'large-shield'] },
  { name: 'Wulf', st: 14, dx: 10, ready: ['two-handed-sword'] },
];
const read = (text, encoding = 'utf8', game = 'melee') => readRoster(Buffer.from(text, encoding), 'roster.csv', game);

it.each([
  ['clean', CLEAN],
  ['a byte-order mark and CRLF', `\ufeff${CLEAN.replaceAll('\n', '\r\n')}`],
  ['UTF-16', `\ufeff${CLEAN}`, 'utf16le'],
  ['Windows-1252', CLEAN, 'latin1'],
  [
    'semicolons',
    'sep=;\nName;ST;DX;Armour;Ready\nZoë;12,0;12;Chain mail;Shortsword, Large Shield\nWulf;14;10;;Two-Handed Sword',
  ],
  ['tabs', CLEAN.replace(/,(?! )/g, '\t')],
  [
    'a title, empty rows and stray spaces',
    `My "best" fighters, 1981\n,,,\n\n${CLEAN.replace('Wulf,14', ',,,,\n\n  Wulf , 14 ')}`,
  ],
])('reads a roster with %s', (_, text, encoding) => {
  expect(read(text, encoding).figures).toEqual(FIGURES);
});

it.each([
  [CLEAN.replace('armor', 'armr'), /line 1: Unknown column "armr". Did you mean "armor"\?/],
  [CLEAN.replace('14', 'strong'), /line 3: "st" must be a whole number/],
  [CLEAN.replaceAll('"', ''), /line 2: Column 6 holds "large-shield" but has no heading/],
  [CLEAN.replace('shield"', 'shield'), /quotation mark/],
  [CLEAN.replace('armor', 'ST'), /"st" is given twice/],
])('names the cause of a fault', (text, message) => {
  expect(() => read(text)).toThrow(message);
});

it('tells the game from the columns, unless that is ambiguous', () => {
  const party = Buffer.from('Name,Wound points,Weapons,Skills\nAda,7,"sword; bow",sword +1');
  expect(readRoster(party, 'party.csv')).toMatchObject({ game: 'deathmaze', figures: [{ skills: { sword: 1 } }] });
  expect(() => readRoster(Buffer.from('name,count\nAda,1'), 'who.csv')).toThrow(/could be for .* Add a "game" column/);
});

it('writes names that look like formulas as text, and reads them back', () => {
  const figures = ['=1+1', '+x', '-x', '@x', 'Say "hi", Bo'].map((name) => ({ ...FIGURES[0], name }));
  const csv = writeRosterCsv('melee', figures);
  expect(csv).toContain("\r\nmelee,'=1+1,12,12,chainmail,");
  expect(csv).not.toMatch(/,"?[=+\-@]/);
  expect(readRoster(Buffer.from(csv), 'roster.csv').figures).toEqual(figures);
});

describe('a number in a spreadsheet', () => {
  const experienceIn = (cell: string) =>
    readRoster(Buffer.from(`game;st;dx;experience\nmelee;12;12;${cell}\n`), 'r.csv').figures[0].experience;

  it.each(['1250', '1,250', '1.250', '1 250', '1.25E+03', '１２５０', '1250,0'])('may be written %s', (cell) => {
    expect(experienceIn(cell)).toBe(1250);
  });

  it('is refused if it could be twelve or twelve thousand', () => {
    expect(() => experienceIn('12.000')).toThrow(/line 2: "experience" must be a whole number.*"12.000"/);
  });
});

it('never drops rows past the limit in silence, whatever lies between them', () => {
  const page = (rows) => `game,st,dx,ready\n${'melee,12,12,"club,\nsmall shield"\n'.repeat(rows)}`;
  expect(read(page(500).repeat(2)).figures).toHaveLength(1000);
  for (const pages of [page(500) + page(501), page(5000)]) expect(() => read(pages)).toThrow('can hold 1000 figures');
});

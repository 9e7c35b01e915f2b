import { describe, expect, it } from 'vitest';
import { addressOf, prepAt } from '../../src/web/screen/address.ts';
import { UNCHANGED } from '../../src/web/screen/recipe.ts';
import { locking, rerolling, sheetOf, unlocking } from '../../src/web/screen/sheet.ts';
import { readSaved, reopened, savedText } from '../../src/web/screen/shelf.ts';
import { jsonOf } from '../cli/kit.ts';

const MINE = { title: 'Æthelred’s <hall>', prose: 'Two\nlines 🐉', lines: ['Trap: none'] };
const changes = rerolling(locking(UNCHANGED, '2', MINE), ['1', '2']);
const dungeon = { recipe: { kind: 'dungeon', seed: 'a & b #1', level: 2 }, changes };
const read = (text) => readSaved(new TextEncoder().encode(text), 'sheet.json');

function followed(prep) {
  const { search, hash } = new URL(addressOf(prep), 'http://localhost');
  return prepAt(search, hash);
}

describe('the referee’s screen', () => {
  it('rolls what `gen` does for the same seed', async () => {
    const heroes = await jsonOf('gen', 'character', '--seed', 's', '--count', '3');
    const { parts } = sheetOf({ recipe: { kind: 'character', seed: 's', count: 3 }, changes: UNCHANGED }).writeUp;
    expect(parts.map(({ title }) => title.split(',')[0])).toEqual(heroes.map(({ name }) => name));
  });

  it('keeps rewritten words through a reroll until they are unlocked', () => {
    const second = (later) => sheetOf({ ...dungeon, changes: later }).writeUp.parts[1];
    expect(second(changes)).toMatchObject(MINE);
    expect(second(unlocking(changes, '2'))).toMatchObject(MINE);
    expect(second(rerolling(unlocking(changes, '2'), ['2'])).title).not.toBe(MINE.title);
  });

  it('puts all of it in the address', () => {
    expect(followed(dungeon)).toEqual(dungeon);
  });

  it.each([
    ['?kind=castle&seed=1', 'kind'],
    ['?seed=1&level=x', 'level'],
    ['?seed=1&level=99', 'from 1 to 20'],
    ['?seed=1&type=moon', 'no type "moon"'],
    ['?kind=treasure&seed=1&count=9999', 'count'],
  ])('refuses %s', (search, message) => {
    expect(() => prepAt(search, '')).toThrow(message);
  });

  it.each([dungeon, { recipe: { kind: 'wilderness', seed: 'a' }, changes }])('reopens a $recipe.kind', (prep) => {
    const saved = read(savedText(prep, sheetOf(prep)));
    expect(reopened(saved)).toEqual(prep);
    // As if the tables had changed since.
    const later = followed(reopened({ ...saved, recipe: { ...saved.recipe, seed: 'other' } }));
    expect(sheetOf(later)).toEqual(sheetOf(prep));
  });

  it('refuses a file of another kind', () => {
    expect(() => read('{"format": 1, "game": "melee"}')).toThrow('not saved from the referee’s screen');
  });
});

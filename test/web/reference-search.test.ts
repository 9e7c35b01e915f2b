import { expect, it } from 'vitest';
import { searchCatalog } from '../../src/web/reference/search.ts';

const catalog = {
  terms: [{ id: 'charge', name: 'Charge', summary: 'A spear strikes first.' }],
  weapons: [
    { id: 'two-handed-sword', name: 'Two-handed sword', summary: '3d−1, ST 14' },
    { id: 'spear', name: 'Spear', summary: '1d+1, ST 11' },
  ],
};
const found = (query: string) => searchCatalog(catalog, query).flatMap(({ entries }) => entries.map(({ id }) => id));

it('lists everything until something is typed', () => {
  expect(found(' ')).toEqual(['charge', 'two-handed-sword', 'spear']);
});

it('puts a match by name before a mention', () => {
  expect(found('SPEAR')).toEqual(['spear', 'charge']);
});

it('needs every word, in any order or spelling', () => {
  expect(found('sword twohanded')).toEqual(['two-handed-sword']);
  expect(found('sword spear')).toEqual([]);
});

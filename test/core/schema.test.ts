import { expect, it } from 'vitest';
import { toId } from '../../src/core/names.ts';
import { fields, oneOf, wholeNumber } from '../../src/core/schema.ts';
import { toyDocument, toyGame } from '../kit/toy-game.ts';

const figure = fields({ woundPoints: wholeNumber(1, 9), weapon: oneOf('weapon', ['two-handed-sword', 'mace']) });
const messages = (schema, input) => schema.safeParse(input).error.issues.map(({ message }) => message);

it('makes ids from the names in a book', () => {
  expect(["Wizard's Wrath", '3-Hex Fire', 'Épée'].map(toId)).toEqual(['wizards-wrath', '3-hex-fire', 'epee']);
});

it('matches keys and names whatever their case, spaces or hyphens', () => {
  const parsed = figure.parse({ 'Wound points': 7, WEAPON: ' Two handed Sword' });
  expect(parsed).toEqual({ woundPoints: 7, weapon: 'two-handed-sword' });
});

it('reports every fault, with the nearest match', () => {
  expect(messages(figure, { woundPoints: 70, weapon: 'mase', wepon: 'mace' })).toEqual([
    'Unknown key "wepon". Did you mean "weapon"?',
    'Expected a whole number from 1 to 9.',
    'Unknown weapon "mase". Did you mean "mace"?',
  ]);
});

it('refuses twin sides and more than a thousand figures', () => {
  const horde = { name: 'Orcs', figures: [{ count: 600 }] };
  expect(messages(toyGame.scenarioSchema, { ...toyDocument, sides: [horde, horde] })).toEqual([
    'Two sides are named "Orcs".',
    'A scenario can hold 1000 figures; this one has 1200.',
  ]);
});

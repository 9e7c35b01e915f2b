import { describe, expect, it } from 'vitest';
import {
  advance,
  advanceCostOf,
  appraise,
  forceCost,
} from '../../../../src/games/arena/editions/underearth/characters/creation.ts';
import { underearth } from '../../../../src/games/arena/index.ts';
import { faultsOf } from './kit.ts';

const hero = { st: 12, dx: 12, iq: 8 };

describe('the lists', () => {
  it('hold 57 talents and 58 spells, 49 of them for combat', () => {
    const { talents, spells } = underearth.catalog;
    expect([talents.length, spells.length, spells.filter(({ use }) => use === 'combat').length]).toEqual([57, 58, 49]);
  });

  it('say what has no effect in combat', () => {
    const entry = (kind, id) => underearth.catalog[kind].find((each) => each.id === id).summary;
    expect(entry('talents', 'diving')).toBe('IQ 9, costs 1, needs Swimming. No effect in combat.');
    expect(entry('spells', 'lock-knock')).toBe('IQ 10. No effect in combat.');
  });
});

describe('derived numbers', () => {
  it('9.1: DX 12 in leather with a large shield is 9, ready or slung', () => {
    expect(appraise({ ...hero, armor: 'leather', ready: ['large-shield'] }).adjDx).toBe(9);
    expect(appraise({ ...hero, armor: 'leather', slung: ['large-shield'] }).adjDx).toBe(9);
  });

  it('9.2: with ST 21 it is 11', () => {
    expect(appraise({ ...hero, st: 21, armor: 'leather', ready: ['large-shield'] }).adjDx).toBe(11);
  });

  it.each([
    [{ armor: 'half-plate' }, 7, 6],
    [{ st: 18, armor: 'plate' }, 7, 7],
    [{ st: 22, armor: 'plate' }, 8, 8],
    [{ st: 26, armor: 'plate' }, 9, 10],
    [{ st: 26, armor: 'leather', talents: ['running'] }, 12, 12],
    [{ race: 'elf' }, 12, 12],
    [{ race: 'elf', armor: 'leather' }, 10, 10],
    [{ race: 'elf', armor: 'chainmail' }, 9, 6],
    [{ items: ['speed-potion', 'increase-dx', 'increase-dx', '3-dx-ring'] }, 17, 14],
  ])('%j has adjDX %i and MA %i', (changes, adjDx, ma) => {
    expect(appraise({ ...hero, ...changes })).toMatchObject({ adjDx, ma });
  });

  it('lets Veteran replace Warrior', () => {
    expect(appraise({ ...hero, armor: 'cloth', talents: ['warrior', 'veteran'] }).stops).toBe(3);
  });
});

describe('legality', () => {
  it.each([
    { ...hero, talents: ['sword', 'bow', 'running', 'shield', 'swimming'], ready: ['broadsword'], slung: ['dagger'] },
    { st: 9, dx: 12, iq: 11, armor: 'leather', spells: ['staff', 'sleep'], talents: ['literacy'] },
    { st: 24, dx: 8, points: 40, talents: ['sword', 'shield'], ready: ['two-handed-sword', 'tower-shield'] },
    { st: 11, dx: 13, talents: ['sword'], ready: ['broadsword'], items: ['increase-st'], budget: 450 },
    { st: 8, dx: 13, iq: 11, talents: ['knife', 'two-weapons'], ready: ['dagger', 'dagger'] },
    { st: 8, dx: 8, iq: 11, talents: ['animal-handler', 'physicker', 'vet', 'thief', 'bard', 'priest', 'driver'] },
    { race: 'halfling', st: 4, dx: 18, iq: 8 },
    { monster: 'octopus', ready: ['Battleaxe', 'spear'] },
  ])('accepts %j', (figure) => expect(faultsOf(figure)).toEqual([]));

  it('refuses a hero with every rule that it breaks', () => {
    const talents = ['veteran', 'two-weapons', 'pole-weapons', 'shield'];
    const gear = { armor: 'plate', ready: ['mace'], slung: ['halberd', 'small-shield', 'staff'] };
    expect(faultsOf({ st: 7, dx: 18, iq: 8, talents, ...gear, items: ['blur-ring'] })).toEqual([
      'The ST of a human is at least 8.',
      'ST, DX and IQ add up to 33, but this figure has only 32 points.',
      'Veteran needs IQ 9; this figure has 8.',
      'Veteran needs ST 16; this figure has 7.',
      'Veteran needs the Warrior talent.',
      'Two Weapons needs IQ 11; this figure has 8.',
      'Two Weapons needs DX 13 in armor; this figure has 12.',
      'Its talents take 9 IQ; this figure has 8.',
      'The mace needs ST 11 and the Ax/Mace talent.',
      'The halberd needs ST 13.',
      'The staff is for wizards only.',
      'A figure carries two weapons or shields, or three if none needs both hands.',
      'The items that it cannot make cost $3,000, but its budget is $0.',
    ]);
  });

  it('refuses a wizard with every rule that it breaks', () => {
    const learned = { spells: ['lightning', 'blur', 'fire'], talents: ['sword', 'running'] };
    expect(
      faultsOf({ st: 11, dx: 12, iq: 9, ...learned, armor: 'chainmail', ready: ['rapier'], slung: ['staff'] }),
    ).toEqual([
      'A wizard cannot learn Sword.',
      'Lightning needs IQ 14; this figure has 9.',
      'Its spells, and its talents at double cost, take 11 IQ; this figure has 9.',
      'A wizard can wear only cloth or leather.',
      'The rapier is not for a wizard, who may have only a staff.',
      'The staff needs the spell of that name.',
    ]);
  });

  it.each([
    [{ st: 31, dx: 8, points: 50 }, 'at most 30'],
    [{ ...hero, talents: ['knife'], ready: ['dagger', 'dagger'] }, 'Two Weapons talent'],
    [{ ...hero, talents: ['sword', 'bow', 'running'], languages: ['elf', 'orc', 'dwarf'] }, 'take 9 IQ'],
    [{ ...hero, budget: 5000, items: Array(4).fill('increase-st') }, 'up to 3'],
    [{ ...hero, custom: true, ready: ['mace'], items: ['weapon-poison'] }, 'nothing to put this on'],
    [{ ...hero, custom: true, ready: ['mace'], items: [{ item: 'enchanted-weapon', dx: 3, damage: 3 }] }, 'at most +5'],
    [{ ...hero, talents: ['swrod'] }, 'Did you mean "sword"'],
  ])('refuses %j', (figure, words) => expect(faultsOf(figure)).toEqual([expect.stringContaining(words)]));
});

describe('magic items', () => {
  const sage = { st: 8, dx: 8, iq: 20, points: 36 };

  it('doubles an enchantment’s price with each point', () => {
    const sword = {
      ...hero,
      talents: ['sword'],
      ready: ['rapier'],
      items: [{ item: 'enchanted-weapon', dx: 2, damage: 2 }],
    };
    expect(faultsOf({ ...sword, budget: 8000 })).toEqual([]);
    expect(faultsOf({ ...sword, budget: 7999 })).toHaveLength(1);
  });

  it('makes items of the right kinds for nothing', () => {
    const items = ['blur-ring', 'stone-flesh-ring', 'bear-gem', '4-dice-explosive-gem', 'pyrotic-ability-potion'];
    const spells = ['lesser-magic-item-creation', 'greater-magic-item-creation', 'explosive-gem'];
    expect(faultsOf({ ...sage, spells, talents: ['alchemy'], items })).toEqual([]);
    expect(faultsOf({ ...sage, spells, items })).toEqual([expect.stringContaining('$500')]);
  });

  it('charges a gift to its giver', () => {
    const giver = { ...sage, name: 'Merlin', spells: ['lesser-magic-item-creation'] };
    const faults = (count) => {
      const friend = { ...hero, count, items: [{ item: 'blur-ring', from: 'Merlin' }] };
      const sides = [
        { name: 'A', figures: [giver, friend] },
        { name: 'B', figures: [hero] },
      ];
      return underearth.scenarioSchema.safeParse({ format: 1, game: 'underearth', sides }).error?.issues[0].message;
    };
    expect(faults(1)).toBeUndefined();
    expect(faults(2)).toMatch(/^Merlin: .* cost \$3,000/);
  });
});

describe('advancement and forces', () => {
  it('13.3: ST 18, DX 13 and IQ 8 need 250 for a 40th point', () => {
    const veteran = { st: 18, dx: 13, iq: 8, advances: 7 };
    expect(() => advance({ ...veteran, experience: 249 }, 'iq')).toThrow('costs 250');
    const advanced = advance({ ...veteran, experience: 260 }, 'iq');
    expect(advanced).toMatchObject({ iq: 9, experience: 10 });
    expect(faultsOf(advanced)).toEqual([]);
  });

  it('prices later points by the table', () => {
    const costs = [36, 37, 41, 46, 55, 56, 61].map((total) => advanceCostOf({ st: total - 16, dx: 8, iq: 8 }));
    expect(costs).toEqual([125, 250, 1000, 3000, 5000, 10_000, 20_000]);
  });

  it('prices people, creatures and items by 14.0', () => {
    const people = [28, 32, 36, 40, 44, 48].map((total) => forceCost({ st: total - 16, dx: 8, iq: 8 }));
    expect(people).toEqual([1, 1.5, 2, 3.5, 6, 9]);
    expect(['troll', '7-hex-dragon', 'greater-demon'].map((monster) => forceCost({ monster }))).toEqual([3.5, 10, 16]);
    expect(forceCost({ ...hero, items: ['stone-flesh-ring', 'bear-gem'] })).toBe(4.5);
  });
});

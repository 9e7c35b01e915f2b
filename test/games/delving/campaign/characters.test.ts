import { describe, expect, it } from 'vitest';
import {
  armorClassOf,
  delving,
  experienceAdjustment,
  saveNeeded,
  speedOf,
  spellSlots,
  xpFor,
} from '../../../../src/games/delving/index.ts';
import { awardExperience, loseLevels } from '../../../../src/games/delving/characters/advancement.ts';
import { hitDiceFor } from '../../../../src/games/delving/characters/classes.ts';
import { seededDice } from '../../../../src/core/dice/seeded.ts';
import { ADA, inTown } from './kit.ts';

const hero = (figure) => {
  const game = inTown([{ name: 'Ada', ...figure }]);
  return { game, ada: game.named('Ada') };
};
const faultIn = (figure) => delving.figureSchema.safeParse(figure).error?.issues[0].message;

describe('the tables', () => {
  it('adjusts experience for the book’s example: a poor cleric, a good magic-user, a plain fighter', () => {
    const abilities = { strength: 11, intelligence: 14, wisdom: 6, dexterity: 10, constitution: 12, charisma: 9 };
    expect(['cleric', 'magic-user', 'fighter'].map((id) => experienceAdjustment({ abilities }, id))).toEqual([
      -10, 5, 0,
    ]);
  });

  it('adds a point to the prime requisite for each two of wisdom past 10', () => {
    expect(experienceAdjustment({ abilities: { strength: 11, wisdom: 14 } }, 'fighter')).toBe(5);
  });

  it('carries on past the 12th level', () => {
    expect([xpFor('fighter', 13), xpFor('cleric', 14), xpFor('thief', 12)]).toEqual([840_000, 720_000, 300_000]);
    expect([hitDiceFor('fighter', 14).dice, hitDiceFor('magic-user', 14).dice]).toEqual([12, 8]);
  });

  it('gives a cleric no spell at first', () => {
    expect([spellSlots('cleric', 1), spellSlots('cleric', 7), spellSlots('magic-user', 12)]).toEqual([
      [],
      [2, 2, 1, 1],
      [4, 4, 4, 3, 3, 2],
    ]);
  });

  it('lets a dwarf save four levels higher', () => {
    expect(saveNeeded(hero({ class: 'fighter' }).ada, 'breath')).toBe(15);
    expect(saveNeeded(hero({ class: 'fighter', race: 'dwarf' }).ada, 'breath')).toBe(12);
  });

  it('slows a fighter in plate and shield to 9", and a weak one to 6"', () => {
    const kit = { class: 'fighter', armor: 'plate', shield: true, weapon: 'sword' };
    expect([armorClassOf(hero(kit).ada), speedOf(hero(kit).ada), speedOf(hero({ ...kit, strength: 5 }).ada)]).toEqual([
      2, 9, 6,
    ]);
  });

  it('teaches a language for each point of intelligence past 10', () => {
    expect(hero({ class: 'fighter', intelligence: 14 }).ada.languages).toHaveLength(6);
  });
});

describe('advancement', () => {
  it('stops one point short of a second level', () => {
    const { game, ada } = hero({ class: 'fighter', hp: 3 });
    game.load(4, 5);
    awardExperience(game, ada, 50_000);
    expect(ada).toMatchObject({ careers: [{ level: 2, xp: 3999 }], maxHp: 10, hitDice: { dice: 2, plus: 1 } });
  });

  it('holds a halfling fighter at the 4th level', () => {
    const { game, ada } = hero({ class: 'fighter', race: 'halfling', level: 4 });
    awardExperience(game, ada, 50_000);
    expect(ada.careers[0].level).toBe(4);
  });

  it('drains a level, and slays one who has none to spare', () => {
    const { game, ada } = hero({ class: 'fighter', level: 2, hp: 10 });
    loseLevels(game, ada, 1, { cause: 'a wight' });
    expect(ada).toMatchObject({ careers: [{ level: 1, xp: 0 }], maxHp: 5 });
    loseLevels(game, ada, 1, { cause: 'a wight' });
    expect(ada.status).toBe('dead');
  });

  it('lets an elf take up magic, and asks 16 of a human', () => {
    const { game, ada } = hero({ class: 'fighter', race: 'elf' });
    game.act({ type: 'change-class', figure: ada.id, class: 'magic-user' });
    awardExperience(game, ada, 100);
    expect(ada.careers).toEqual([
      { class: 'magic-user', level: 1, xp: 100 },
      { class: 'fighter', level: 1, xp: 0 },
    ]);
    expect(ada.casting.memorized).toHaveLength(1);
    const human = hero({ class: 'fighter' });
    expect(human.game.refusal({ type: 'change-class', figure: human.ada.id, class: 'thief' })).toMatch('dexterity 16');
  });
});

it.each([
  [{ class: 'cleric', race: 'dwarf' }, 'No dwarf can be a cleric'],
  [{ class: 'fighter', race: 'elf', level: 5 }, 'level 4'],
  [{ class: 'thief', alignment: 'lawful' }, 'cannot be lawful'],
  [{ class: 'cleric', weapon: 'sword' }, 'may not use the sword'],
  [{ class: 'magic-user', armor: 'leather' }, 'may not use the leather'],
  [{ class: 'fighter', weapon: 'pole-arm', shield: true }, 'no hand for a shield'],
  [{ monster: 'orc', level: 3 }, 'A monster has no "level"'],
  [{}, 'needs a "class" or a "monster"'],
])('refuses the figure %j', (figure, reason) => {
  expect(faultIn(figure)).toMatch(reason);
});

it('generates characters that a scenario accepts', () => {
  for (let level = 1; level <= 14; level++) {
    const { json } = delving.generators.character.generate(seededDice(`${level}`), { level });
    expect(json.figure).toMatchObject({ level });
    expect(json.figure.custom).toBeUndefined();
    expect(faultIn(json.figure)).toBeUndefined();
  }
});

it('reports the experience earned in this game, and not what a hero began with', () => {
  const game = inTown([{ ...ADA, level: 5 }]);
  awardExperience(game, game.named('Ada'), 300);
  expect(delving.fates(game.state)).toMatchObject([{ experience: 300 }]);
});

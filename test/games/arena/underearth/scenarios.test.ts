import { describe, expect, it } from 'vitest';
import { seededDice } from '../../../../src/core/dice/seeded.ts';
import { playOut } from '../../../../src/core/match.ts';
import { attackOn } from '../../../../src/games/arena/attack.ts';
import { faces } from '../../../../src/games/arena/facing.ts';
import { adjDx, movementAllowance, previewAttack, underearth, weaponOf } from '../../../../src/games/arena/index.ts';
import { speedOf } from '../../../../src/games/arena/combat/rolls.ts';
import { builtInScenario, builtInScenarios } from '../../../../src/server/built-in-scenarios.ts';
import { along, battle, duel, HIT, played, wizard } from './kit.ts';

const opened = (id) => played(builtInScenario(`underearth-${id}`).document);

/** Each figure's adjDX with its ready weapon, and its MA, as the book prints them. */
const PRINTED = {
  'gladiator-duel': { 'Gladiator 1': [9, 10], 'Gladiator 2': [12, 10] },
  'gladiator-and-lion': { Gladiator: [11, 6], Lion: [14, 12] },
  'dwarves-and-goblins': { 'Dwarf 4': [12, 10], 'Goblin 7': [11, 8] },
  'adventurers-and-octopus': { 'Adventurer 1': [8, 6], 'Adventurer 2': [18, 10] },
  'dragon-and-spearmen': { 'Spearman 6': [13, 10] },
  'humans-and-orcs': {
    'Human leader': [13, 6],
    'Crossbowman 2': [14, 10],
    'Human swordsman 3': [12, 8],
    'Orc leader': [11, 8],
    'Orc archer 3': [13, 10],
    'Orc swordsman 4': [11, 8],
  },
  'duel-of-wizards': { 'Young wizard': [12, 10], 'Old wizard': [11, 10] },
  'adventurers-and-trolls': { 'Fighter 2': [11, 8], Wizard: [13, 10] },
  'battle-of-the-chasm': {
    Demon: [14, 12],
    'Orc archer 4': [12, 10],
    'Orc swordsman 6': [11, 12],
    Wizard: [16, 10],
    Ranger: [13, 10],
    Captain: [12, 8],
    Dwarf: [10, 8],
    Elf: [18, 10],
    'Ring-bearer': [11, 8],
    'Halfling 3': [17, 10],
  },
};

describe('the nine scenarios', () => {
  it('come in the book’s order and levels', () => {
    const listed = builtInScenarios().filter(({ scenario }) => scenario.game === 'underearth');
    expect(listed.map(({ id }) => id)).toEqual(Object.keys(PRINTED).map((id) => `underearth-${id}`));
    const levels = ['Introductory', 'Intermediate', 'Advanced'].flatMap((level) => [level, level, level]);
    expect(listed.map(({ scenario }) => scenario.group)).toEqual(levels);
  });

  it.each(Object.entries(PRINTED))('derive every adjDX and MA printed for %s', (id, printed) => {
    const fight = opened(id);
    const derived = Object.keys(printed).map((name) => {
      const figure = fight.piece(name);
      const weapon = weaponOf(figure);
      const facingIt = { ...figure, hex: figure.hex + 1, facing: 3 };
      const attack = attackOn(facingIt, figure, weapon.kind === 'missile' ? 'shoot' : 'strike', weapon);
      return [name, [speedOf(fight.view, attack), movementAllowance(fight.view, figure)]];
    });
    expect(Object.fromEntries(derived)).toEqual(printed);
  });

  it('derive the Fellowship’s other printed numbers', () => {
    const fight = opened('battle-of-the-chasm');
    const blow = (name, target) =>
      previewAttack(
        fight.view,
        attackOn(fight.piece(target), fight.piece(name), 'strike', weaponOf(fight.piece(name))),
      );
    expect(fight.state.figures).toHaveLength(22);
    expect(adjDx(fight.view, fight.piece('Elf'))).toBe(15);
    expect(blow('Ranger', 'Demon').damage).toMatchObject({ dice: 3, plus: 4 });
    expect(blow('Ring-bearer', 'Demon').damage).toMatchObject({ dice: 1, plus: 3 });
    expect(blow('Demon', 'Ring-bearer').stopped).toBe(6);
    expect(fight.piece('Halfling 1').slung[0].damage).toEqual({ dice: 1, plus: 1 });
  });

  it.each(Object.keys(PRINTED))('are finished by tacticians: %s', (id) => {
    const { rules, bots } = underearth;
    for (const seed of ['1', '2']) {
      const { outcome } = playOut(
        rules,
        builtInScenario(`underearth-${id}`).scenario,
        [bots.tactician, bots.tactician],
        seed,
      );
      expect(outcome.unfinished).toBeUndefined();
    }
  });
});

function resultWhenFallen(id, fallen, fled = /^$/) {
  const fight = opened(id);
  for (const figure of fight.state.figures) {
    if (fallen.test(figure.sheet.name)) figure.status = 'unconscious';
    else if (fled.test(figure.sheet.name)) figure.status = 'fled';
  }
  return fight.endRound().state.outcome;
}

describe('humans against orcs', () => {
  it.each([
    [/Orc leader/, 0],
    [/Human swordsman|Crossbowman 1/, 1],
    [/Human leader|Orc swordsman/, null],
    [/Orc archer/, undefined],
  ])('when %s fall, is won by %s', (fallen, winner) => {
    expect(resultWhenFallen('humans-and-orcs', fallen)?.winner).toBe(winner);
  });
});

describe('the Battle of the Chasm', () => {
  it.each([
    ['Dark Power major victory', 0, /Demon|Ring-bearer/, /Orc|Troll/],
    ['Dark Power minor victory', 0, /Wizard/, /Ranger|Captain|Dwarf|Elf|Ring|Halfling/],
    ['Fellowship major victory', 1, /Demon/, /Orc|Troll/],
    ['Fellowship minor victory', 1, /Demon|Captain/, /Orc|Troll/],
    ['Draw', null, /Demon|Wizard/, /Orc|Troll/],
  ])('can end in a %s', (grade, winner, fallen, fled) => {
    expect(resultWhenFallen('battle-of-the-chasm', fallen, fled)).toMatchObject({ grade, winner });
  });

  it('lets the Fellowship set up anywhere on its side, but not on the bridge', () => {
    const fight = opened('battle-of-the-chasm');
    expect(() => fight.move('Wizard', [[2, 0]])).toThrow('open to it');
    expect(fight.move('Wizard', [[12, -5]]).figure('Wizard').at).toEqual([12, -5]);
  });

  it('lets a side retreat only once its leader has fallen', () => {
    const fight = opened('battle-of-the-chasm').until((question) => question?.type === 'initiative');
    expect(() => fight.move('Ring-bearer', [], { escape: true })).toThrow('may not retreat');
    expect(fight.kill('Wizard').move('Ring-bearer', [], { escape: true }).figure('Ring-bearer').status).toBe('fled');
  });
});

describe('the tactician', () => {
  const hint = (fight, name) => underearth.bots.tactician.choose(fight.asked('act', name).view, seededDice('hint'));

  it('wastes no blow on an enemy that is already doomed', () => {
    const fight = battle(
      [
        { name: 'Ann', at: [0, 0] },
        { name: 'Di', at: [0, 1] },
      ],
      [
        { name: 'Bob', at: [1, 0], st: 5 },
        { name: 'Cy', at: [1, 1], st: 20 },
      ],
    );
    expect(hint(fight.attack('Ann', 'Bob', [...HIT, 3, 3]), 'Di').target).toBe('cy');
  });

  it('draws a better weapon, unless it is doomed and has only this blow left', () => {
    const struck = (dice) => duel({ ready: ['dagger'], slung: ['broadsword'] }).attack('Bob', 'Ann', dice);
    expect(hint(struck([...HIT, 1, 1]), 'Ann').type).toBe('ready');
    expect(hint(struck([...HIT, 6, 6]), 'Ann').type).toBe('attack');
  });

  it('goes for the enemy whose fall wins the game', () => {
    const victory = [{ winner: 'Home', atOnce: true, fallen: 'Cy' }];
    const foes = [
      { name: 'Bob', at: [1, 0], st: 9 },
      { name: 'Cy', at: [0, 1], facing: 4 },
    ];
    expect(hint(battle([{ name: 'Ann', at: [0, 0] }], foes, { victory }), 'Ann').target).toBe('cy');
  });

  it('swings a dragon round to meet an enemy at its tail', () => {
    const fight = battle(
      [{ name: 'Dragon', monster: '7-hex-dragon', at: [0, 0] }],
      [{ name: 'Bob', at: [-3, -2], facing: 0 }],
    );
    fight.answer(underearth.bots.tactician.choose(fight.asked('move', 'Dragon').view, seededDice('hint')));
    expect(faces(fight.piece('Dragon'), fight.piece('Bob'))).toBe(true);
  });

  it('trips a troll at the brink', () => {
    const map = { hexes: along(0, 1, 2), pits: along(3) };
    const fight = duel(wizard(['trip', 'magic-fist']), { monster: 'troll', st: 30, ready: [], at: [2, 0] }, { map });
    expect(hint(fight, 'Ann').spell).toBe('trip');
  });

  it('readies a gem and uses it, and puts on a ring when it is pressed', () => {
    const fight = duel({ items: ['bear-gem'] }, { at: [9, 0] });
    expect(hint(fight.answer(hint(fight, 'Ann')).endRound(), 'Ann').spell).toBe('bear-gem');
    expect(hint(duel({ items: ['blur-ring'] }).attack('Ann', 'Bob', [6, 6, 6]), 'Ann').spell).toBe('blur-ring');
  });
});

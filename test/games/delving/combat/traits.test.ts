import { describe, expect, it } from 'vitest';
import { abilityOf } from '../../../../src/games/delving/characters/abilities.ts';
import { attackRolls } from '../../../../src/games/delving/combat/blows.ts';
import { harm, isImmune } from '../../../../src/games/delving/combat/harm.ts';
import { previewOf } from '../../../../src/games/delving/combat/preview.ts';
import { passTime } from '../../../../src/games/delving/engine/time.ts';
import { endConditions } from '../../../../src/games/delving/model/effect.ts';
import {
  conditionsOf,
  fight,
  hero,
  itemId,
  labels,
  mauled,
  novice,
  reopen,
  STRIKE,
  THEY_START,
  turn,
  versus,
  WE_START,
} from './kit.ts';

const hurtBy = (game, name = 'Hero') => 60 - game.named(name).hp;
const SEA = { setting: { medium: 'water', feetPerInch: 10 } };
const AIR = { setting: { medium: 'air', feetPerInch: 10 } };
const preview = (game, name) => previewOf(game.view(), game.named(name), STRIKE);

describe('blows', () => {
  it.each([
    ['bear', [9, 6], 6],
    ['bear', [10, 6, 6], 12],
    ['cave-bear', [6, 1], 3],
    ['cave-bear', [20, 1, 1], 4],
    ['giant-rat', [11, 2], 2],
    ['storm-giant', [2, 1, 1, 1], 6],
    ['salamander', [5, 2, 3], 5],
    ['salamander', [9, 2, 3], 7],
  ])('a %s that throws %j does %i', (monster, faces, damage) => expect(hurtBy(mauled(monster, faces))).toBe(damage));

  it.each([
    ['triceratops', { feet: 60 }, '4-24'],
    ['triceratops', {}, '2-12'],
    ['unicorn', { feet: 60 }, '2-12'],
    ['water-elemental', SEA, '2-12'],
    ['water-elemental', {}, '1-6'],
    ['earth-elemental', AIR, '2-12'],
    ['earth-elemental', {}, '3-18'],
  ])('a %s with %j does %s', (monster, opening, damage) =>
    expect(preview(reopen(versus(monster), opening), 'It').damage).toBe(damage),
  );

  it.each([
    ['berserker', {}, 2],
    ['cyclops', {}, -2],
    ['orc', { daylight: true }, -1],
    ['wight', { daylight: true }, -2],
    ['merman', {}, -2],
    ['merman', SEA, 2],
    ['air-elemental', AIR, 2],
  ])('a %s with %j attacks at %i', (monster, opening, value) => {
    expect(preview(reopen(versus(monster), opening), 'It').modifiers).toMatchObject([{ value }]);
  });

  it.each([
    ['chimera', '3'],
    ['centaur', '2'],
    ['giant-octopus', '1-6'],
    ['gothrog', '2'],
    ['hydra', '5'],
  ])('a %s has %s rolls', (monster, rolls) => {
    expect(preview(versus(monster), 'It').rolls).toBe(rolls);
  });

  it('gives a war horse one roll even against normal-types', () => {
    expect(preview(versus('war-horse', novice()), 'It').rolls).toBe('1');
  });

  it('weakens a fire elemental against its own kind', () => {
    expect(preview(versus('fire-elemental', { monster: 'fire-giant' }), 'It').damage).toBe('2-7');
  });

  it('takes a head from a hydra for 6 points, and has it attack as a fighter', () => {
    const game = versus('hydra');
    harm(game, game.named('It'), 13, { cause: 'the test' });
    expect(attackRolls(game.named('It'), game.named('Hero'))).toBe('3');
    expect(preview(game, 'It').needed).toBe(8);
  });

  it('lets a dying boar strike once more', () => {
    expect(hurtBy(turn(versus('boar', hero(), { hp: 1 }), { Hero: STRIKE }, [...WE_START, 20, 1, 20, 4]))).toBe(4);
  });

  it('enrages a dragon whose mate is struck', () => {
    const game = turn(versus('red-dragon', hero(), { count: 2 }), { Hero: STRIKE }, [...WE_START, 20, 1]);
    expect(preview(game, 'It 2').modifiers).toEqual([{ label: 'Enraged', value: 4 }]);
  });

  it('bares a stegosaur’s flank to the fourth attacker, and brings its tail round', () => {
    const all = Object.fromEntries([1, 2, 3, 4].map((number) => [`Hero ${number}`, STRIKE]));
    const game = turn(versus('stegosaur', hero({ count: 4 })), all, [...WE_START, 1, 1, 1, 12, 1]);
    expect(labels(game.events('attack')[3])).toEqual(['Its flank 3']);
    expect(preview(game, 'It').damage).toBe('2-12');
  });
});

describe('touches', () => {
  it.each([
    ['giant-spider', [20, 1, 9], 'dead'],
    ['giant-spider', [20, 1, 10], 'alive'],
    ['large-spider', [20, 1, 8], 'alive'],
    ['giant-scorpion', [6, 1, 1], 'alive'],
    ['giant-scorpion', [10, 1, 1], 'dead'],
    ['purple-worm', [2, 1, 1, 1], 'dead'],
    ['cockatrice', [20, 1, 11], 'stone'],
    ['cockatrice', [20, 1, 12], 'alive'],
  ])('a %s that throws %j leaves a hero %s', (monster, faces, status) => {
    const game = turn(versus(monster), { It: STRIKE }, [...THEY_START, ...faces]);
    expect(game.named('Hero').status).toBe(status);
  });

  it('spares normal-types the special attacks', () => {
    const game = mauled('large-spider', [20, 1], novice());
    expect(game.events('saving-throw')).toEqual([]);
  });

  it('paralyzes with a centipede’s bite, and digests in a cube', () => {
    expect(conditionsOf(mauled('large-centipede', [20, 1, 7]).named('Hero'))).toEqual(['palsied']);
    const game = turn(versus('gelatinous-cube', [hero(), novice()]), { It: { ...STRIKE, target: 'Hero' } }, [
      ...THEY_START,
      20,
      1,
      1,
      1,
      1,
      5,
    ]);
    expect(hurtBy(game)).toBe(6);
  });

  it('costs a normal man one action for a ghoul’s touch, but not an elf', () => {
    const attacksBy = (figure) =>
      turn(versus('ghoul', figure), { It: STRIKE, Novice: STRIKE }, [...THEY_START, 20, 1, 1, 1]).events('attack')
        .length;
    expect([attacksBy(novice()), attacksBy(novice({ race: 'elf' }))]).toEqual([2, 3]);
  });

  it.each([
    ['wight', 3],
    ['spectre', 2],
  ])('a %s drains a hero to level %i', (monster, level) => {
    expect(mauled(monster, [20, 1]).named('Hero').careers[0].level).toBe(level);
  });

  it('claims those whom a wight slays', () => {
    expect(mauled('wight', [20, 1], hero({ hp: 1 })).named('Hero').death.final).toBe(true);
  });

  it('saps strength, which comes back by the hour, and kills at nothing', () => {
    const game = mauled('shadow', [20, 1, 4]);
    expect(abilityOf(game.named('Hero'), 'strength')).toBe(6);
    delete game.state.battle;
    passTime(game, 180);
    expect(abilityOf(game.named('Hero'), 'strength')).toBe(9);
    expect(mauled('shadow', [20, 1, 4], hero({ strength: 4 })).named('Hero').status).toBe('dead');
  });

  it.each([
    ['giant-rat', [20, 1, 5], {}, 'rat-fever'],
    ['mummy', [20, 1], {}, 'mummy-rot'],
    ['werewolf', [20, 6], { hp: 10 }, 'lycanthropy'],
    ['clay-golem', [50, 20, 1, 1], {}, 'clay-wounds'],
    ['green-slime', [20, 1], {}, 'slimed'],
  ])('a %s that throws %j on %j leaves %s', (monster, faces, more, condition) => {
    expect(conditionsOf(mauled(monster, faces, hero(more)).named('Hero'))).toContain(condition);
  });

  it('takes three cures to be rid of mummy rot', () => {
    const game = mauled('mummy', [20, 1]);
    const cure = () => (endConditions(game, game.named('Hero'), () => true), game.named('Hero').conditions[0]?.power);
    expect([cure(), cure(), cure()]).toEqual([5, 2, undefined]);
  });

  it.each([
    ['gray-ooze', 'shield'],
    ['ochre-jelly', 'plate'],
    ['green-slime', 'shield'],
  ])('a %s leaves only the %s', (monster, left) => {
    const { items } = mauled(monster, [20], hero({ armor: 'plate', shield: true })).named('Hero');
    expect(items.map(({ gear }) => gear)).toEqual([left, 'sword']);
  });
});

describe('grips', () => {
  const again = (game, faces = []) => turn(game, {}, [...THEY_START, ...faces]);

  it('drains a level to a leech every other turn', () => {
    const game = mauled('giant-leech', [20, 1], hero({ level: 6 }));
    expect([1, 2, 3].map(() => again(game).named('Hero').careers[0].level)).toEqual([5, 5, 4]);
  });

  it('holds on with a lizard’s jaws, a snake’s coils and a weasel’s teeth', () => {
    expect(hurtBy(again(mauled('giant-lizard', [20, 1]), [5]))).toBe(6);
    expect(abilityOf(again(mauled('giant-weasel', [12, 1]), [3]).named('Hero'), 'strength')).toBe(7);
    const snake = versus('giant-snake');
    snake.named('It').traits = [{ id: 'constricts' }];
    expect(hurtBy(again(turn(snake, { It: STRIKE }, [...THEY_START, 9, 1]), [4, 4]))).toBe(9);
  });

  it('kills the swallowed in six turns, unless a dagger cuts a way out', () => {
    const doomed = mauled('sea-serpent', [20, 1, 1]);
    doomed.playOn();
    expect([doomed.named('Hero').death.cause, doomed.state.record.turn]).toEqual(['being swallowed whole', 7]);
    const game = mauled('sea-serpent', [20, 1, 1, 8, 6], hero({ gear: ['dagger'] }));
    again(game, [8, 6]);
    expect(game.events('deed').map(({ deed }) => deed)).toEqual(['swallows', 'cuts-free']);
  });

  it('lets a toad swallow only the small', () => {
    const swallowed = (race) =>
      mauled('giant-toad', [20, 1, 20], hero({ race }))
        .events('deed')
        .some(({ deed }) => deed === 'swallows');
    expect([swallowed('halfling'), swallowed('human')]).toEqual([true, false]);
  });

  it('drowns a crocodile’s victim, unless a friend slays it', () => {
    const dragged = () =>
      turn(versus('crocodile', [hero(), hero({ name: 'Friend' })], { hp: 1 }), { It: STRIKE }, [...THEY_START, 12, 1]);
    expect(again(again(again(dragged()))).named('Hero').death.cause).toBe('drowning');
    expect(turn(dragged(), { Friend: STRIKE }, [...WE_START, 20, 1]).named('Hero').conditions).toEqual([]);
  });
});

describe('defenses', () => {
  const gear = (id, plus) => ({
    id: 'w',
    gear: id,
    name: id,
    count: 1,
    weight: 5,
    ...(plus && { nature: { id: 'test', plus } }),
  });
  /** What gets through of 6 points. */
  function taken(monster, figure, weapon, missile = false) {
    const game = versus(monster, figure);
    const [attacker, target] = Object.values(game.state.creatures);
    return harm(game, target, 6, { cause: 'the test', blow: { attacker, target, weapon, missile } });
  }

  it.each([
    ['gargoyle', [0, 0, 6, 6]],
    ['werewolf', [0, 6, 6, 6]],
    ['wight', [0, 6, 12, 6]],
    ['wraith', [0, 3, 6, 6]],
    ['mummy', [0, 0, 3, 3]],
    ['flesh-golem', [0, 0, 6, 0]],
    ['stone-living-statue', [0, 0, 0, 0]],
    ['yellow-mold', [0, 0, 0, 0]],
  ])('a %s takes %j from steel, silver, magic and a hero', (monster, expected) => {
    const arms = [
      [novice(), gear('sword')],
      [novice(), gear('silver-arrow')],
      [novice(), gear('sword', 1)],
      [hero(), gear('sword')],
    ];
    expect(arms.map(([figure, weapon]) => taken(monster, figure, weapon))).toEqual(expected);
  });

  it('lets only a hero’s arrows hurt a skeleton, and axes do their worst to a treant', () => {
    expect([novice(), hero()].map((figure) => taken('skeleton', figure, gear('sling'), true))).toEqual([0, 6]);
    expect(['sword', 'battle-axe'].map((id) => taken('treant', novice(), gear(id, 1)))).toEqual([3, 6]);
  });

  it.each([
    ['fire-giant', 'fire'],
    ['white-dragon', 'cold'],
    ['black-dragon', 'acid'],
    ['blue-dragon', 'lightning'],
    ['green-dragon', 'poison'],
    ['doppelganger', 'charm'],
    ['zombie', 'sleep'],
    ['clay-golem', 'magic'],
    ['gelatinous-cube', 'paralysis'],
  ])('a %s is immune to %s', (monster, peril) => expect(isImmune(versus(monster).named('It'), peril)).toBe(true));

  it('mends a flesh golem with lightning and slows it with fire', () => {
    const game = versus('flesh-golem');
    const golem = Object.assign(game.named('It'), { hp: 10 });
    for (const element of ['lightning', 'fire']) harm(game, golem, 8, { cause: 'the test', element });
    expect([golem.hp, conditionsOf(golem)]).toEqual([18, ['magic-slowed']]);
  });

  it('splits a pudding with a sword, hurts it with a mace, and burns mold with a torch', () => {
    const struck = (monster, more, weapon) => {
      const game = versus(monster, hero(more));
      turn(game, { Hero: { ...STRIKE, weapon: weapon && itemId(game.named('Hero'), weapon) } }, [
        ...WE_START,
        20,
        4,
        1,
      ]);
      return Object.values(game.state.creatures)
        .slice(1)
        .map(({ hp }) => hp);
    };
    expect([
      struck('black-pudding'),
      struck('black-pudding', { weapon: 'mace' }),
      struck('yellow-mold', { gear: ['torch'] }, 'torch'),
    ]).toEqual([[15, 15], [26], [26]]);
  });

  it('bursts a mold into spores', () => {
    expect(turn(versus('yellow-mold'), { Hero: STRIKE }, [...WE_START, 20, 1, 4, 1]).named('Hero').status).toBe('dead');
  });

  it.each([
    ['troll', [20, 20, 20, 23, 26]],
    ['thull', [21, 22, 23, 24, 25]],
  ])('regenerates a %s: %j', (monster, course) => {
    const game = versus(monster);
    game.named('It').hp = 20;
    expect(course.map(() => turn(game).named('It').hp)).toEqual(course);
  });

  it('raises a felled troll while its friends fight on, and burns it when they lose', () => {
    const game = versus('troll', hero(), { count: 2 });
    game.named('It 2').traits.push({ id: 'fearless' });
    harm(game, game.named('It 1'), 30, { cause: 'the test' });
    expect([1, 2, 3, 4].map(() => turn(game).named('It 1').hp)).toEqual([0, 0, 0, 3]);
    expect(turn(versus('troll', hero(), { hp: 1 }), { Hero: STRIKE }, [...WE_START, 20, 1]).named('It').status).toBe(
      'dead',
    );
  });

  it('lets a beaten vampire go as mist, and keeps it from one who shows a cross', () => {
    expect(turn(versus('vampire', hero(), { hp: 1 }), { Hero: STRIKE }, [...WE_START, 20, 1]).named('It').status).toBe(
      'gone',
    );
    const game = versus('vampire', hero({ gear: ['silver-cross'] }));
    turn(game, { Hero: { do: 'present', item: itemId(game.named('Hero'), 'silver-cross') }, It: STRIKE }, THEY_START);
    expect(game.events('attack')).toEqual([]);
  });

  it('hides a stalker from all but dragons and great fighters', () => {
    const penalty = (figure) => preview(versus('invisible-stalker', figure), 'Hero').modifiers.length;
    expect([hero(), hero({ level: 8 }), { monster: 'red-dragon', name: 'Hero' }].map(penalty)).toEqual([1, 0, 0]);
  });

  it('shows a salamander’s softer half to those before it', () => {
    expect(preview(versus('salamander'), 'Hero').chance).toBe(0.45);
  });

  it('scatters rats with fire, quickens a clay golem, and sends a golem amok', () => {
    const rats = versus('giant-rat');
    harm(rats, rats.named('It'), 1, { cause: 'the test', element: 'fire' });
    expect(rats.named('It').status).toBe('gone');
    expect(conditionsOf(turn(versus('clay-golem')).named('It'))).toContain('magic-hasted');
    const game = turn(fight([hero()], [{ monster: 'flesh-golem' }, { monster: 'ogre' }]), {}, [...THEY_START, 1]);
    expect(game.events('attack')[0].target.name).toBe('Ogre');
  });
});

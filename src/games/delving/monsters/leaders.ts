/** The leaders, bodyguards and beasts that come with a band. Their numbers are the book's for a whole tribe. */
import type { Random } from '../../../core/dice/dice.ts';
import { rollRange } from '../combat/range.ts';
import type { Alignment, ClassId, Creature } from '../model/creature.ts';
import type { Band } from './bands.ts';
import { speciesOf } from './bestiary.ts';
import { type Calling, makeNonPlayer } from './characters.ts';
import { makeMonster, rollMonsterHitPoints } from './create.ts';
import { readEntry } from './entries.ts';
import { readHitDice } from './species.ts';

/** The chief's title and hit dice, then his bodyguards' number and hit dice. */
const COURTS: Readonly<Record<string, readonly [string, string, string, string]>> = {
  gnoll: ['chieftain', '4', '1-6', '3'],
  goblin: ['king', '2', '4-24', '1+1'],
  hobgoblin: ['king', '3', '2-12', '2'],
  kobold: ['king', '1+1', '5-30', '1'],
  lizardman: ['chieftain', '4', '1-6', '3'],
  orc: ['chieftain', '3', '3-18', '2'],
};

/** A percentage chance, checked for each, of so many of one of these. */
type Allies = readonly [percent: number, ...(readonly [count: string, ...entries: string[]])[]];
const dragons = (ages: string, colors: string): string[] =>
  ages.split(' ').flatMap((age) => colors.split(' ').map((color) => `dragons-${age}-${color}`));

const ALLIES: Readonly<Record<string, Allies>> = {
  dwarf: [50, ['1-6', 'bear'], ['1-8', 'giant-weasel']],
  goblin: [50, ['3-12', 'giant-wolf'], ['3-18', 'ogre']],
  hobgoblin: [50, ['3-12', 'giant-wolf'], ['3-18', 'ogre'], ['2-12', 'troll']],
  kobold: [50, ['3-24', 'crocodile'], ['2-12', 'giant-lizard']],
  lizardman: [
    33,
    ['2-12', 'giant-lizard'],
    ['3-24', 'crocodile'],
    ['1', ...dragons('adult mature old', 'black green')],
  ],
  orc: [33, ['1-8', 'ogre'], ['1-6', 'troll'], ['1', ...dragons('young adult mature', 'black green blue red')]],
  nixie: [100, ['20-120', 'giant-fish']],
  werebear: [100, ['1-6', 'bear']],
  wereboar: [100, ['1-12', 'boar']],
  weretiger: [100, ['1-6', 'tiger']],
  werewolf: [100, ['1-10', 'wolf']],
};

function several<Each>(count: number, make: () => Each): Each[] {
  return Array.from({ length: Math.max(0, Math.floor(count)) }, make);
}

function champion(random: Random, id: string, title: string, size: string): Creature {
  const { hitDice } = readHitDice(size);
  const monster = makeMonster(random, id, rollMonsterHitPoints(random, hitDice));
  return { ...monster, name: `${monster.name} ${title}`, hitDice };
}

/** Leaders with levels, who come with so many of the rank and file. */
function captains(random: Random, { monster, count, lair }: Band, alignment: Alignment): Creature[] {
  const { name, types } = speciesOf(monster);
  const leaders = (number: number, classId: ClassId, levels: string, more: Partial<Calling> = {}): Creature[] =>
    several(number, () => {
      const careers = [{ class: classId, level: rollRange(random, levels) }];
      const title = classId === 'fighter' ? 'captain' : classId;
      return makeNonPlayer(random, { careers, alignment, name: `${name} ${title}`, ...more });
    });
  const elf = (fighter: number, magic: number): Creature => {
    const careers = [{ class: 'fighter', level: fighter } as const, { class: 'magic-user', level: magic } as const];
    return makeNonPlayer(random, { careers, alignment, race: 'elf', name: 'Elf lord' });
  };
  if (monster === 'dwarf') return leaders(count / 40, 'fighter', lair ? '3-6' : '1-6', { race: 'dwarf' });
  if (monster === 'halfling') return leaders(count / 30, 'fighter', '1-4', { race: 'halfling' });
  if (monster === 'elf') {
    return [
      ...several(count / 40, () => elf(random.between(2, 4), random.between(2, 6))),
      ...several(count / 80, () => elf(4, 6)),
    ];
  }
  if (!types.includes('man') && monster !== 'caveman' && monster !== 'merman') return [];
  const classId = monster === 'dervish' || monster === 'zealot' ? 'cleric' : 'fighter';
  const poor = monster === 'caveman';
  const mixed = classId === 'fighter' && types.includes('man') && monster !== 'berserker';
  const maybe = (): number => Number(mixed && count >= 200 && random.chance(0.5));
  return [
    ...leaders(count / 25, classId, '3-4', { poor }),
    ...leaders(count / 50, classId, '5-6', { poor }),
    ...leaders(count / 100, classId, '7-8', { poor }),
    ...leaders(maybe(), 'magic-user', '5-8'),
    ...leaders(maybe(), 'cleric', '3-6'),
    ...leaders(Number(mixed && count >= 300), 'magic-user', '9-12'),
    ...leaders(Number(mixed && count >= 300), 'cleric', '7-10'),
  ];
}

function giantsGuard(random: Random): Creature[] {
  if (!random.chance(0.5)) return [];
  const face = random.between(1, 6);
  if (face <= 4) return [makeMonster(random, 'hydra', undefined, random.between(5, 10))];
  return several(rollRange(random, face === 5 ? '2-20' : '1-6'), () =>
    makeMonster(random, face === 5 ? 'wolf' : 'bear'),
  );
}

function beasts(random: Random, { monster }: Band): Creature[] {
  if (monster.endsWith('-giant')) return giantsGuard(random);
  if (monster === 'giant-ant') {
    const queen = champion(random, monster, 'queen', '10');
    return [{ ...queen, move: 0, traits: [...queen.traits, { id: 'non-combatant' }] }];
  }
  const [percent = 0, ...groups] = ALLIES[monster] ?? [];
  return groups
    .filter(() => random.below(100) < percent)
    .flatMap(([count, ...entries]) => {
      const { id } = readEntry(random, random.pick(entries)).species;
      return several(rollRange(random, count), () => makeMonster(random, id));
    });
}

/** A lair in a dungeon room has its chief, a bodyguard for every five of the band, and none of a tribe's beasts. */
export function leadersOf(random: Random, band: Band, alignment: Alignment): Creature[] {
  const { monster, lair, tribe, count } = band;
  const court = lair ? COURTS[monster] : undefined;
  const guards = court ? Math.min(rollRange(random, court[2]), tribe ? Infinity : count / 5) : 0;
  return [
    ...captains(random, band, alignment),
    ...(monster === 'hobgoblin' && !lair && count > 1 ? [champion(random, monster, 'sergeant', '2')] : []),
    ...(court ? several(guards, () => champion(random, monster, 'bodyguard', court[3])) : []),
    ...(court ? [champion(random, monster, court[0], court[1])] : []),
    ...(tribe ? beasts(random, band) : []),
  ];
}

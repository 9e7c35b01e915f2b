/** A figure in a scenario file or a roster. */
import { z } from 'zod';
import type { Dice, Random } from '../../../core/dice/dice.ts';
import { figureFields } from '../../../core/scenario.ts';
import { fields, givenName, oneOf, wholeNumber } from '../../../core/schema.ts';
import { capitalized } from '../../../core/words.ts';
import { callingRefusal, makeCharacter, usualAlignment } from '../characters/create.ts';
import { displacedBy, speedOf, wieldRefusal } from '../characters/gear.ts';
import { seededDice } from '../../../core/dice/seeded.ts';
import { HIGHEST_LEVEL } from '../data/classes.ts';
import { EQUIPMENT, type Gear, gearOf, plainItem } from '../data/equipment.ts';
import { ABILITIES, type Abilities, ALIGNMENTS, CLASSES, type Creature, RACES } from '../model/creature.ts';
import type { Item } from '../model/item.ts';
import { makeMonster, MONSTER_IDS } from '../monsters/bands.ts';
import { bodyShape, withBody } from '../monsters/body.ts';
import { speciesOf } from '../monsters/bestiary.ts';
import { outfitCaster, SPELL_IDS } from '../spells/use.ts';
import { MAGIC_ITEM_IDS, makeMagicItem } from '../treasure/hoard.ts';

const idsOf = (...sorts: Gear['sort'][]): string[] =>
  EQUIPMENT.filter(({ sort }) => sorts.includes(sort)).map(({ id }) => id);
const score = wholeNumber(3, 18).optional();
const level = wholeNumber(1, HIGHEST_LEVEL);
const xp = wholeNumber(0, 100_000_000).optional();
const ARMOR_NAMES = { 'leather armor': 'leather', 'mail armor': 'mail', chainmail: 'mail', 'plate armor': 'plate' };
export const MOUNTS = ['riding-horse', 'draft-horse', 'war-horse', 'destrier'];
const PLURALS = Object.fromEntries(EQUIPMENT.map(({ id }) => [id === 'torch' ? 'torches' : `${id}s`, id]));

export const figureShape = fields({
  ...figureFields,
  monster: oneOf('monster', MONSTER_IDS).optional(),
  class: oneOf('class', [...CLASSES, 'anti-cleric']).optional(),
  level: level.optional(),
  xp,
  /** A dual-classed character's other class. */
  also: fields({ class: oneOf('class', CLASSES), level: level.default(1), xp }).optional(),
  race: oneOf('race', RACES, { man: 'human' }).optional(),
  alignment: oneOf('alignment', ALIGNMENTS, { law: 'lawful', chaos: 'chaotic' }).optional(),
  hp: wholeNumber(1, 1000).optional(),
  ...bodyShape,
  strength: score,
  intelligence: score,
  wisdom: score,
  dexterity: score,
  constitution: score,
  charisma: score,
  armor: oneOf('armor', ['none', ...idsOf('armor')], ARMOR_NAMES).optional(),
  shield: z.boolean().optional(),
  weapon: oneOf('weapon', idsOf('weapon', 'launcher')).optional(),
  missile: oneOf('missile weapon', idsOf('launcher')).optional(),
  /** The horse that it rides. */
  mount: oneOf('mount', MOUNTS, { warhorse: 'war-horse' }).optional(),
  /** One lot of each. */
  gear: z
    .array(
      oneOf(
        'equipment',
        EQUIPMENT.map(({ id }) => id),
        PLURALS,
      ),
    )
    .max(200)
    .optional(),
  items: z.array(oneOf('magic item', MAGIC_ITEM_IDS)).max(50).optional(),
  spells: z.array(oneOf('spell', SPELL_IDS)).max(100).optional(),
  /** In a campaign it goes into the party's purse. */
  gold: wholeNumber(0, 100_000_000).optional(),
  heir: givenName.optional(),
  custom: z.boolean().optional(),
});

export type FigureSpec = z.output<typeof figureShape>;

function gearFor({ armor, shield, weapon, missile, gear = [] }: FigureSpec): Item[] {
  const worn = [armor === 'none' ? undefined : armor, shield ? 'shield' : undefined, weapon, missile];
  const items: Item[] = worn.flatMap((id) => (id ? { ...plainItem(id), inUse: true } : []));
  const shot = items.flatMap((item) => gearOf(item.gear)?.shoots?.[0] ?? []).filter((id) => !gear.includes(id));
  for (const item of [...shot, ...gear].map((id) => plainItem(id))) {
    const stack = items.find((other) => other.gear === item.gear && !other.inUse);
    if (stack) stack.count += item.count;
    else items.push(item.gear === 'helmet' ? { ...item, inUse: true } : item);
  }
  return items;
}

export function characterFrom(dice: Dice, spec: FigureSpec): Creature {
  const classId = spec.class === 'anti-cleric' ? 'cleric' : (spec.class ?? 'fighter');
  const careers = [{ class: classId, level: spec.level ?? 1, xp: spec.xp }, ...(spec.also ? [spec.also] : [])];
  const character = makeCharacter(dice, {
    name: spec.name ?? capitalized(spec.class ?? classId),
    race: spec.race ?? 'human',
    alignment: spec.alignment ?? (spec.class === 'anti-cleric' ? 'chaotic' : usualAlignment(classId)),
    abilities: Object.fromEntries(ABILITIES.map((ability) => [ability, spec[ability] ?? 10])) as Abilities,
    careers,
    hp: spec.hp,
  });
  character.careers.forEach((career, index) => (career.xp = Math.max(career.xp, careers[index]?.xp ?? 0)));
  return { ...character, items: gearFor(spec), ...(spec.heir && { heir: spec.heir }) };
}

/** One of the figure's `count`, not yet in play. `random` settles the details of its magic items. */
export function creatureFrom(dice: Dice, random: () => Random, spec: FigureSpec): Creature {
  const creature = spec.monster
    ? withBody(dice, makeMonster(dice, spec.monster, spec.hp), spec)
    : characterFrom(dice, spec);
  if (spec.name) creature.name = spec.name;
  if (spec.alignment) creature.alignment = spec.alignment;
  for (const id of spec.items ?? []) {
    const item = makeMagicItem(random(), id);
    if (!item) continue;
    const ready = !wieldRefusal(creature, item.gear);
    if (ready && gearOf(item.gear)) for (const other of displacedBy(creature, item)) delete other.inUse;
    creature.items.push({ ...item, known: true, ...(ready && { inUse: true }) });
  }
  if (!spec.monster) outfitCaster(creature, spec.spells);
  return creature;
}

const BODY_KEYS = Object.keys(bodyShape);
/** A rider whose hit points are given has an average horse, so that a set fight throws no dice at its start. */
export function steedFor(dice: Dice, rider: Creature, kind: string, isAverage: boolean): Creature {
  const { hitDice } = speciesOf(kind);
  const horse = makeMonster(dice, kind, isAverage ? Math.round(3.5 * hitDice.dice) + hitDice.plus : undefined);
  return {
    ...horse,
    name: `${rider.name}’s ${horse.name.toLowerCase()}`,
    role: rider.role === 'hero' ? 'animal' : 'monster',
  };
}

const MONSTER_KEYS = ['name', 'count', 'monster', 'hp', 'alignment', 'items', 'custom', ...BODY_KEYS];

function faultsOf(spec: FigureSpec): [key: string, message: string | undefined][] {
  if (spec.monster) {
    const strays = Object.keys(spec).filter((key) => !MONSTER_KEYS.includes(key));
    return strays.map((key) => [key, `A monster has no "${key}": it is as the book gives it.`]);
  }
  if (!spec.class) return [['class', 'A figure needs a "class" or a "monster".']];
  const monstrous = BODY_KEYS.filter((key) => key in spec);
  if (monstrous.length > 0) return monstrous.map((key) => [key, `Only a monster can be given "${key}".`]);
  if (spec.custom) return [];
  const creature = characterFrom(seededDice('check'), spec);
  const { alignment, careers, hitDice, name } = creature;
  const classes = careers.map((career) => career.class);
  const most = hitDice.dice * 7 + hitDice.plus;
  const clash =
    new Set(classes).size < classes.length || (classes.includes('cleric') && classes.includes('magic-user'));
  const fault = (key: string, message: string | undefined | false): [string, string | undefined] => [
    key,
    message || undefined,
  ];
  return [
    ...careers.map((career) =>
      fault('class', callingRefusal(spec.race ?? 'human', career.class, alignment, career.level)),
    ),
    fault('alignment', spec.class === 'anti-cleric' && alignment !== 'chaotic' && 'An anti-cleric is chaotic.'),
    fault('also', clash && `Nobody can be both a ${classes.join(' and a ')}.`),
    fault('hp', creature.maxHp > most && `${name} can have at most ${most} hit points.`),
    ...(['armor', 'weapon', 'missile'] as const).map((key) => fault(key, wieldRefusal(creature, spec[key] ?? ''))),
    fault('shield', spec.shield && wieldRefusal(creature, 'shield')),
    fault(
      'shield',
      spec.shield && gearOf(spec.weapon ?? '')?.twoHanded && 'A two-handed weapon leaves no hand for a shield.',
    ),
    fault('gear', speedOf(creature) === 0 && `${name} cannot carry so much.`),
  ];
}

export const figureSchema: z.ZodType<FigureSpec> = figureShape.superRefine((spec, context) => {
  for (const [key, message] of faultsOf(spec)) if (message) context.addIssue({ code: 'custom', path: [key], message });
});

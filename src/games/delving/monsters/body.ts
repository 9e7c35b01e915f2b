/** A new kind of monster: one from the book, with numbers of its own. */
import { z } from 'zod';
import type { Dice } from '../../../core/dice/dice.ts';
import { plainDice, readDice } from '../../../core/dice/notation.ts';
import { wholeNumber } from '../../../core/schema.ts';
import { gearOf } from '../data/equipment.ts';
import type { Creature, HitDice } from '../model/creature.ts';
import { rollMonsterHitPoints } from './create.ts';
import { readHitDice, type Species, trait } from './species.ts';

const HIT_DICE = /^(½|[1-9]\d?([+-]\d{1,2})?)$/;
const RANGE = /^(\d{1,3})-(\d{1,3})$/;

const text = z.preprocess((given) => (typeof given === 'number' ? String(given) : given), z.string());

const hitDice = text.transform((given, context) => {
  const plain = plainDice(given).replace(/^(1\/2|0\.5)$/, '½');
  if (!HIT_DICE.test(plain)) context.addIssue({ code: 'custom', message: 'Hit dice are written 3, 4+1, 1-1 or 1/2.' });
  return plain;
});

/** The book's ranges stay as they are, and dice become `1d6+2`. */
const damage = text.transform((given, context) => {
  const refuse = (message: string): never => {
    context.addIssue({ code: 'custom', message });
    return z.NEVER;
  };
  const plain = plainDice(given);
  const [, least, most] = RANGE.exec(plain) ?? [];
  if (Number(least) < Number(most)) return plain;
  if (/^\d+$/.test(plain)) return refuse(`Damage of "${plain}" could be dice or points. Write ${plain}d, or a range.`);
  const read = readDice(plain);
  if (!read) return refuse('Damage is a range or dice, such as "2-12", "1d+2" or "1+2".');
  const { dice, sides, plus } = read;
  if (dice + plus < 0) return refuse('Damage cannot come to less than nothing.');
  return `${dice}d${sides}${plus > 0 ? '+' : ''}${plus || ''}`;
});

export const bodyShape = {
  hitDice: hitDice.optional(),
  armorClass: wholeNumber(-5, 9).optional(),
  move: wholeNumber(0, 60).optional(),
  damage: damage.optional(),
};

export type Body = Partial<z.output<z.ZodObject<typeof bodyShape>>> & { readonly hp?: number };

/** The book's own minus tells 1−1 from a range of sizes. */
function hitDiceOf({ hitDice: written }: Body): HitDice | undefined {
  return written === undefined ? undefined : readHitDice(written.replace('-', '−')).hitDice;
}

export function speciesWith(species: Species, body: Body): Species {
  const own = hitDiceOf(body);
  return {
    ...species,
    ...(own && { hitDice: own, mostHitDice: undefined }),
    armorClass: body.armorClass ?? species.armorClass,
    moves: body.move === undefined ? species.moves : [body.move],
    damage: body.damage ?? species.damage,
  };
}

export function withBody(dice: Dice, monster: Creature, body: Body): Creature {
  const { armorClass = monster.armorClass, move = monster.move } = body;
  const own = hitDiceOf(body);
  const hp = body.hp ?? (own ? rollMonsterHitPoints(dice, own) : monster.maxHp);
  const replaced = [...(body.damage ? ['weapon'] : []), ...(body.armorClass === undefined ? [] : ['armor', 'shield'])];
  const items = monster.items.filter(({ gear }) => !replaced.includes(gearOf(gear)?.sort ?? ''));
  const traits = body.damage
    ? [trait('natural-damage', { damage: body.damage }), ...monster.traits.filter(({ id }) => id !== 'natural-damage')]
    : monster.traits;
  return { ...monster, armorClass, move, hitDice: own ?? monster.hitDice, hp, maxHp: hp, items, traits };
}

import type { FigureDocument } from '../../../../core/module.ts';
import { meleeFigureSchema } from './creation.ts';
import { MELEE_TABLES } from './tables.ts';

const POINTS = 24;
const STRENGTHS = [8, 9, 10, 11, 12, 13, 14, 15, 16];

/** Every beginning human: each split of its points, in each armour, with each weapon and whatever its other hand can hold. */
export function startingFighters(): FigureDocument[] {
  const { weapons, shields, armor } = MELEE_TABLES;
  const otherHands = [[], ...shields.map(({ id }) => [id]), ['main-gauche']];
  const holdings = weapons.flatMap(({ id }) => otherHands.map((other) => [id, ...other]));
  const fighters = STRENGTHS.flatMap((st) =>
    [undefined, ...armor.map(({ id }) => id)].flatMap((worn) =>
      holdings.map((ready) => {
        const name = [`ST ${st} DX ${POINTS - st}`, ...ready, worn ?? []].flat().join(', ');
        return { name, st, dx: POINTS - st, ready, ...(worn && { armor: worn }) };
      }),
    ),
  );
  return fighters.filter((fighter) => meleeFigureSchema.safeParse(fighter).success);
}

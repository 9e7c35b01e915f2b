/** Actions that are chosen first and then aimed on the board. */
import { type Cell, cellsIn, distance, groundOf, sight, xOf, yOf } from '../../../../dungeon/index.ts';
import type { CavernAction } from '../../../../games/cavern/actions.ts';
import { FLAMES } from '../../../../games/cavern/combat/attacks.ts';
import { destinations, movementLeft } from '../../../../games/cavern/combat/routes.ts';
import { SPELLS } from '../../../../games/cavern/data/spells.ts';
import { has, modelAt } from '../../../../games/cavern/models.ts';
import type { CavernView, Model } from '../../../../games/cavern/state.ts';
import { type Plan, planOf } from './plans.ts';

export interface Aim {
  readonly name: string;
  readonly magic?: boolean;
  /** Squares worth asking the rules about. */
  candidates(): readonly Cell[];
  at(cell: Cell): CavernAction;
}

export function aimsOf(view: CavernView, model: Model): Aim[] {
  const figure = model.id;
  const inSight = (range: number) => () =>
    sight(groundOf(view.map), model.at).filter((cell) => distance(cell, model.at) <= range);
  const aims = Object.keys(model.sheet.spells).flatMap((id): Aim[] => {
    const spell = SPELLS.get(id);
    if (!spell) return [];
    const targets = view.models.filter(({ side }) => (side === model.side) === (spell.aim === 'friend'));
    return [
      {
        name: spell.name,
        magic: true,
        candidates: spell.aim === 'area' ? inSight(spell.range) : () => targets.map(({ at }) => at),
        at: (at) => ({
          type: 'cast',
          figure,
          spell: id,
          ...(spell.aim === 'area' ? { at } : { target: modelAt(view, at)?.id }),
        }),
      },
    ];
  });
  if (has(model, 'fire-breath')) {
    aims.push({
      name: 'Breathe fire',
      candidates: inSight(FLAMES.range),
      at: (at) => ({ type: 'breathe', figure, at }),
    });
  }
  if (has(model, 'fly')) {
    const routes = destinations(view, model);
    const at = (cell: Cell): CavernAction => ({
      type: 'move',
      figure,
      path: routes.get(cell)?.path ?? [],
      aloft: true,
    });
    aims.push({ name: 'Fly, and stay aloft', candidates: () => [...routes.keys()], at });
  }
  const reach = movementLeft(view, model);
  const [x, y] = [xOf(model.at), yOf(model.at)];
  const cross = cellsIn([
    [Math.max(0, x - reach), y, 2 * reach + 1, 1],
    [x, Math.max(0, y - reach), 1, 2 * reach + 1],
  ]);
  return [...aims, { name: 'Jump', candidates: () => cross, at: (to) => ({ type: 'jump', figure, to }) }];
}

/** The plan for each square where the aim is allowed, or the reason why there is none. */
export function targetsOf(view: CavernView, aim: Aim): { plans: Map<Cell, Plan>; refusal?: string } {
  const all = aim.candidates().map((cell) => [cell, planOf(view, aim.at(cell))] as const);
  const plans = new Map(all.filter(([, { refusal }]) => !refusal));
  return { plans, refusal: plans.size > 0 ? undefined : (all[0]?.[1].refusal ?? 'There is nothing to aim at.') };
}

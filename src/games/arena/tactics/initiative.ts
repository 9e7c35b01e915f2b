import { gapBetween, isEngaged } from '../facing.ts';
import { foesOf, isFighting, movementAllowance } from '../figure.ts';
import { missileWeaponOf } from '../options/shoot.ts';
import type { Figure, Scene } from '../state.ts';
import { handWeaponOf } from './appraisal.ts';
import type { Answer } from './doctrine.ts';
import { wantsToFlee } from './fleeing.ts';

/** It can catch an archer before it steps away, with no swordsman free to get behind it. */
function canPinArcher(view: Scene, figure: Figure): boolean {
  if (!handWeaponOf(figure)) return false;
  const foes = foesOf(view, figure);
  const inReach = (foe: Figure): boolean => gapBetween(figure, foe) <= movementAllowance(view, figure) + 1;
  return foes.every(missileWeaponOf) && foes.some(inReach);
}

/** Moving last is best as a rule: the enemy cannot turn to meet a flank attack. */
export const chooseInitiative: Answer = (view, { side }) => {
  const hurries = (figure: Figure): boolean =>
    (wantsToFlee(view, figure) || canPinArcher(view, figure)) && !isEngaged(view, figure);
  const moveFirst = view.figures.some((figure) => figure.side === side && isFighting(figure) && hurries(figure));
  return { type: 'initiative', moveFirst };
};

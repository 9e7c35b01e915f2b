import { distance } from '../../../hex/index.ts';
import type { ActionOf } from '../actions.ts';
import { engagersOf, fallenAt, gapBetween } from '../facing.ts';
import { figureOf, weaponOf } from '../figure.ts';
import { isWeapon } from '../gear.ts';
import { hexToFollowInto, retreatsOf } from '../phases/retreats.ts';
import type { Figure, Question, Scene } from '../state.ts';
import { handWeaponOf, isFriend } from './appraisal.ts';
import { bestOf } from './best.ts';
import type { Answer } from './doctrine.ts';
import { wantsToFlee } from './fleeing.ts';

function canRearm(view: Scene, figure: Figure): boolean {
  return !weaponOf(figure) && view.dropped.some(({ hex, gear }) => isWeapon(gear) && distance(hex, figure.hex) <= 1);
}

function worthOf(view: Scene, victor: Figure, { target, to, follow }: ActionOf<'force-retreat'>): number {
  const victim = figureOf(view, target);
  const pushed = { ...victim, hex: to };
  const friendsOn = (foe: Figure): number =>
    view.figures.filter((other) => isFriend(victor, other) && gapBetween(other, foe) === 1).length;
  let worth = 2 * (friendsOn(pushed) - friendsOn(victim));
  if (!follow) {
    const newCharge = weaponOf(victor)?.kind === 'pole' && weaponOf(victim)?.kind !== 'pole' && handWeaponOf(victim);
    return worth + (newCharge || wantsToFlee(view, victor) ? 1.5 : -1);
  }
  const hex = hexToFollowInto(view, victor, victim, to) ?? victor.hex;
  const othersOn = (pose: Figure): number => engagersOf(view, victor, pose).filter((foe) => foe !== victim).length;
  worth += 2 * (othersOn(victor) - othersOn({ ...victor, hex }));
  if (canRearm(view, victim) && !canRearm(view, pushed)) worth += 3;
  if (fallenAt(view, to, victim)) worth += 1;
  return fallenAt(view, hex, victim) ? worth - 1.5 : worth;
}

/** A push is for something: room for a new charge, bad footing, a lost weapon, or being rid of a second foe. */
export const chooseRetreat: Answer<Extract<Question, { type: 'retreat' }>> = (view, { figure }) => {
  const victor = figureOf(view, figure);
  return bestOf(retreatsOf(view, victor), (push) => worthOf(view, victor, push), 0) ?? { type: 'pass', figure };
};

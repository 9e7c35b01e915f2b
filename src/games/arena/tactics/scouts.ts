/** Quick rules of thumb that keep move choice cheap in a crowd. */
import { distance, type Hex, hexesBetween } from '../../../hex/index.ts';
import { arcFrom, fallenAt, gapBetween } from '../facing.ts';
import { halfMove } from '../figure.ts';
import type { Destination } from '../movement/reach.ts';
import { missileWeaponOf } from '../options/shoot.ts';
import type { Figure, Scene } from '../state.ts';
import { handWeaponOf, isFriend, nearestFoe, nearestFoes } from './appraisal.ts';
import { bestFew, bestOf } from './best.ts';
import type { Scout } from './doctrine.ts';
import { FOES_WATCHED } from './turning.ts';
import { stepsTo } from './walking.ts';

const ARC_PROMISE = { front: 0, side: 2, rear: 3 };

/** The best few hexes from which to strike this turn, and the nearest from which to jab. */
export const strikingPlaces: Scout = (view, figure, destinations) => {
  const foes = nearestFoes(view, figure, FOES_WATCHED);
  const inTime = destinations.filter(({ canAttack }) => canAttack);
  const promise = ({ hex, facing, cost }: Destination): number => {
    let best = -Infinity;
    for (const foe of foes) {
      if (gapBetween({ sheet: figure.sheet, hex, facing }, foe) !== 1) continue;
      best = Math.max(best, ARC_PROMISE[arcFrom(foe, hex)] - foe.st / 10);
    }
    return best - cost / 100;
  };
  const [here] = destinations;
  // Against a lone foe there is no one else to mind, so only a better arc is worth a look.
  const toBeat = foes.length === 1 && here && !fallenAt(view, here.hex, figure) ? promise(here) : -Infinity;
  const places = bestFew(inTime, 3, promise).filter((place) => promise(place) > toBeat);
  const jabsFrom = ({ hex, halts }: Destination): boolean => !halts && foes.some((foe) => distance(hex, foe.hex) === 2);
  const jab = handWeaponOf(figure)?.jabs && inTime.find(jabsFrom);
  return jab ? [...places, jab] : places;
};

/** The enemy to make for: a near one, and a weak one for choice. */
export function quarryOf(view: Scene, figure: Figure): Figure | undefined {
  const foes = nearestFoes(view, figure, FOES_WATCHED);
  if (foes.length < 2) return foes[0];
  const steps = stepsTo(view, figure.hex);
  return bestOf(foes, (foe) => -steps(foe.hex) - foe.st / 10);
}

/** The hexes between each of a figure's friends with a bow and the foe nearest to it. */
function linesOfFire(view: Scene, figure: Figure): Hex[] {
  const archers = view.figures.filter((other) => isFriend(figure, other) && missileWeaponOf(other));
  return archers.flatMap((archer) => hexesBetween(archer.hex, (nearestFoe(view, archer) ?? archer).hex));
}

/** As far towards the quarry as it can get: with its guard up, at a run, and at a run that stops short of a charge. */
export const approaches: Scout = (view, figure, destinations) => {
  const quarry = quarryOf(view, figure);
  if (!quarry || gapBetween(figure, quarry) === 1) return [];
  const steps = stepsTo(view, quarry.hex);
  const lanes = linesOfFire(view, figure);
  const promise = (hex: Hex): number => -steps(hex) - (lanes.includes(hex) ? 1.5 : 0);
  const nearest = (allowed: (destination: Destination) => boolean): Destination | undefined =>
    bestOf(destinations, (destination) => (allowed(destination) ? promise(destination.hex) : -Infinity));
  const beyond = (hex: Hex, range: number): boolean => steps(hex) > range;
  const charge = halfMove(view, quarry, false) + 1;
  return [
    nearest(({ canAttack }) => canAttack),
    nearest(() => true),
    nearest(({ hex, halts }) => !halts && beyond(hex, quarry.turn.hasMoved ? 2 : charge)),
  ].filter((destination) => destination !== undefined);
};
